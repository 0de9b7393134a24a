define void @f() #1 {
  ret void
}
attributes #1 = { #0 }
