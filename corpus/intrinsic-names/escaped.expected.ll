declare ptr @llvm.ptrmask.p0.i64(ptr, i64)

define ptr @f(ptr %p) {
  %a = call ptr @llvm.ptrmask.p0.i64(ptr %p, i64 -8)
  call void @llvm.va_end.p0(ptr %p)
  ret ptr %a
}
