define <1 x i64> @pass_on(<1 x i64> %x86_mmx, ptr %slot) {
  %bytes = bitcast <1 x i64> %x86_mmx to <8 x i8>
  %kept = load <1 x i64>, ptr %slot
  ret <1 x i64> %kept
}
