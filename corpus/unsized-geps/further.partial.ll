%rest = type opaque

define %rest* @next(%rest* %p) {
  %next = getelementptr %rest* %p, i32 1
  ret %rest* %next
}
