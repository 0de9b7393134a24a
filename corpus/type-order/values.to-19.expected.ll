@zero = global %a zeroinitializer
@outside = external global %unneeded

%c = type { i8 }
define void @f(ptr %p) {
entry:
  %v = load %b, ptr %p, align 4
  br label %next
next:
  %w = phi %c [ { i8 1 }, %entry ]
  ret void
}

%a = type { i32 }
%b = type { i16 }
%unneeded = type { i64 }
