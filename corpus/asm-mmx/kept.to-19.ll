define void @f(x86_mmx %a) {
  call void asm "", "r"(x86_mmx %a)
  ret void
}
