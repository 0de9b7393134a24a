define void @tagged() prefix i8 144 {
  ret void
}

!0 = !{}
