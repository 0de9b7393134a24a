define void @f() {
  %x = alloca i32
  call void @llvm.lifetime.start.p0(ptr %x)
  ret void
}
