target datalayout = "e-p:32:32:32"

define ptr @f(i32 %n) {
  %p.size = mul i32 %n, ptrtoint (ptr getelementptr (double, ptr null, i32 1) to i32)
  %p = call ptr @malloc(i32 %p.size)
  ret ptr %p
}
declare noalias ptr @malloc(i32)
