define void @f() {
  call void asm sideeffect "movl\09%ebp, %ebp\09\09# marker for objc_retainAutoreleaseReturnValue", ""()
  ret void
}
