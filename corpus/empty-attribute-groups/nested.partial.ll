define void @f() #1 {
  ret void
}
attributes #0 = { }
attributes #1 = { #0 }
