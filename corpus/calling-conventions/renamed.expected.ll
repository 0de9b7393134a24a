declare win64cc void @callback()
declare cc12 void @script()

define void @f() {
  call win64cc void @callback()
  ret void
}
