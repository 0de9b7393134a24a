declare i32 @llvm.ctlz.i32(i32, i1)
declare void @llvm.prefetch.p0(ptr, i32, i32, i32)
declare void @llvm.va_start.p0(ptr)
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)

define void @f(ptr %p, i1 %flag) {
  %zeros = call i32 @llvm.ctlz.i32(i32 1, i1 %flag)
  call void @llvm.prefetch.p0(ptr %p, i32 0, i32 3, i32 2)
  call void @llvm.va_start.p0(ptr %p)
  call void @llvm.memset.p0.i64(ptr align 1 %p, i8 0, i64 1, i1 %flag)
  ret void
}
