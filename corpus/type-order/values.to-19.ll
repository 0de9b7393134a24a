@zero = global %a zeroinitializer
@outside = external global %unneeded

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
%c = type { i8 }
%unneeded = type { i64 }
