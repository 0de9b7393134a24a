define void @f() {
  call void @f() [ "deopt"(i64 0) ]
  ret void
}
