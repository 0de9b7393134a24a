define <1 x i64> @mmx_padds_b(<1 x i64> %a, <1 x i64> %b) {
  %r = call <1 x i64> @llvm.x86.mmx.padds.b(<1 x i64> %a, <1 x i64> %b)
  ret <1 x i64> %r
}

define <8 x i16> @ssse3_phadd_w_128(<8 x i16> %a, <8 x i16> %b) {
  %r = call <8 x i16> @llvm.x86.ssse3.phadd.w.128(<8 x i16> %a, <8 x i16> %b)
  ret <8 x i16> %r
}

declare <1 x i64> @llvm.x86.mmx.padds.b(<1 x i64>, <1 x i64>)
declare <8 x i16> @llvm.x86.ssse3.phadd.w.128(<8 x i16>, <8 x i16>)
