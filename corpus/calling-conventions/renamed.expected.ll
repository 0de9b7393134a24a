declare win64cc void @callback()

define void @f() {
  call win64cc void @callback()
  ret void
}
