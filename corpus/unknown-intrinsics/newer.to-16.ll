define void @f(ptr %list) {
  call void @llvm.va_end.p0(ptr %list)
  ret void
}

declare void @llvm.va_end.p0(ptr)
