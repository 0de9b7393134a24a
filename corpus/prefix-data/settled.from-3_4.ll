define void @f() prefix i8 144 {
  ret void
}
