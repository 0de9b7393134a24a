%rest = type opaque
%object = type { i32, %rest }
@shared = external global %object
@first = global i32* getelementptr (%object* @shared, i32 0, i32 0)

define void @f(%object* %object, opaque* %unknown, void ()* %code) {
  %tag = getelementptr inbounds %object* %object, i64 0, i32 0
  %same = getelementptr opaque* %unknown, i32 0
  %entry = getelementptr void ()* %code
  ret void
}
