target triple = "powerpc-apple-darwin8"

define ptr @f() {
  %p = call ptr @malloc(i32 3)
  ret ptr %p
}
declare noalias ptr @malloc(i32)
