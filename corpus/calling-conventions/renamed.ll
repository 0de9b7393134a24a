declare x86_64_win64cc void @callback()

define void @f() {
  call x86_64_win64cc void @callback()
  ret void
}
