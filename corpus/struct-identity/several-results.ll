%a = type { i32 }
%b = type { i32 }

define { i32, %a } @f(%b %x) {
  ret i32 1, %b %x
}
