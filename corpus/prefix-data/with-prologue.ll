define void @f() prefix i8 1 prologue i8 144 {
  ret void
}
