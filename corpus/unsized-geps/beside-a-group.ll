%rest = type opaque
define %rest* @same(%rest* %p) #0 {
  %same = getelementptr %rest* %p, i32 0
  ret %rest* %same
}
attributes #0 = { nounwind }
