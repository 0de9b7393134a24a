define x86_mmx @pass_on(x86_mmx %x86_mmx, x86_mmx* %slot) {
  %bytes = bitcast x86_mmx %x86_mmx to <8 x i8>
  %kept = load x86_mmx* %slot
  ret x86_mmx %kept
}
