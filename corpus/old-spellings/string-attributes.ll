define void @f(i32 "checked") {
  ret void
}
