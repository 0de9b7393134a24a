define void @f() {
  %x = alloca i32
  call void @llvm.lifetime.start.p0(i64 4, ptr %x)
  ret void
}


declare void @llvm.lifetime.start.p0(i64, ptr nocapture)
