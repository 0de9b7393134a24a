declare void @llvm.memset.p0.i32(ptr, i8, i32, i1)
define void @clear(ptr %p) {
  call void @llvm.memset.p0.i32(ptr align 1 %p, i8 0, i32 4, i1 false)
  ret void
}
; -----
define ptr @clear() {
  %p = call ptr @malloc(i64 1)
  ret ptr %p
}
declare noalias ptr @malloc(i64)
; -----
@other = global ptr null
