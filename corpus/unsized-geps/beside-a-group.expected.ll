%rest = type opaque
define ptr @same(ptr %p) #0 {
  %same = getelementptr i8, ptr %p, i32 0
  ret ptr %same
}
attributes #0 = { nounwind }
