%a = type { i32 }
@zero = global %a zeroinitializer
@outside = external global %unneeded

%b = type { i16 }
%c = type { i8 }
define void @f(ptr %p) {
entry:
  %v = load %b, ptr %p, align 4
  br label %next
next:
  %w = phi %c [ { i8 1 }, %entry ]
  ret void
}

%unneeded = type { i64 }
