define void @padded() prologue i8 144 {
  ret void
}

!0 = !{}
