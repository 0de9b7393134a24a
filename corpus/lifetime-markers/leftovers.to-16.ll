define void @f() {
  %x = alloca i32
  call void @llvm.lifetime.start.p0(ptr %x)
  ret void
}

declare void @llvm.lifetime.start.i64(i64)

declare void @llvm.lifetime.start.p0(ptr captures(none))
