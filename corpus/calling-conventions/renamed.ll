declare x86_64_win64cc void @callback()
declare webkit_jscc void @script()

define void @f() {
  call x86_64_win64cc void @callback()
  ret void
}
