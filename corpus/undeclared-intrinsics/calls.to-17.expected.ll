define i32 @f(i32 %a, ptr %list) {
  %most = call i32 @llvm.umax.i32(i32 %a, i32 1)
  %again = call i32 @llvm.umax.i32(i32 %most, i32 2)
  call void @llvm.va_end(ptr %list)
  call void (i64, i32, ...) @llvm.experimental.stackmap(i64 0, i32 0, i32 %a)
  ret i32 %again
}
declare i32 @llvm.umax.i32(i32, i32)
declare void @llvm.va_end(ptr)
declare void @llvm.experimental.stackmap(i64, i32, ...)
