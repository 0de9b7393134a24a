%mm = type x86_mmx

define void @f(%mm* %p) {
  %v = load %mm* %p
  call void asm "", "r"(%mm %v)
  ret void
}
