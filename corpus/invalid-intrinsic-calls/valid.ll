define void @f(ptr %p, i32 %x, ...) {
  %zeros = call i32 @llvm.ctlz.i32(i32 %x, i1 true)
  call void @llvm.prefetch.p0(ptr %p, i32 1, i32 3, i32 1)
  call void @llvm.va_start.p0(ptr %p)
  ret void
}
