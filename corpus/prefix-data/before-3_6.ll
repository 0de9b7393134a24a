define void @padded() prefix i8 144 {
  ret void
}

!0 = metadata !{}
