%a = type { i32 }
%b = type { i32 }

define { i32, %a } @f(%a %x) {
  %results = insertvalue { i32, %a } undef, i32 1, 0
  %results1 = insertvalue { i32, %a } %results, %a %x, 1
  ret { i32, %a } %results1
}
