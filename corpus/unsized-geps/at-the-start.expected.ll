%rest = type opaque
%object = type { i32, %rest }
@shared = external global %object
@first = global ptr @shared

define void @f(ptr %object, ptr %unknown, ptr %code) {
  %tag = getelementptr inbounds i8, ptr %object, i64 0
  %same = getelementptr i8, ptr %unknown, i32 0
  %entry = getelementptr i8, ptr %code
  ret void
}
