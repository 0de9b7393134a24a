define void @f() {
  call void @f() noinline
  ret void
}
