define <1 x i64> @mmx_palignr_b(<1 x i64> %a, <1 x i64> %b) {
  %r = call <1 x i64> @llvm.x86.mmx.palignr.b(<1 x i64> %a, <1 x i64> %b, i8 3)
  ret <1 x i64> %r
}

declare <1 x i64> @llvm.x86.mmx.palignr.b(<1 x i64>, <1 x i64>, i8)
