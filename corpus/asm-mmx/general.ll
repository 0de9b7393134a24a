define void @f(x86_mmx* %p) {
  %a = load x86_mmx* %p
  %b = call x86_mmx asm "notq $0", "=r,0"(x86_mmx %a)
  %c = call { x86_mmx, x86_mmx } asm "movq $2, $0; movq $2, $1", "=y,=r,y"(x86_mmx %b)
  %d = extractvalue { x86_mmx, x86_mmx } %c, 1
  call void (x86_mmx, x86_mmx)* asm "movq $0, $1", "r,y"(x86_mmx %d, x86_mmx %a)
  ret void
}
