define void @f() {
  call void @f() alwaysinline noinline
  ret void
}
