define <8 x i8> @mmx_padds_b(<8 x i8> %a, <8 x i8> %b) {
  %r = call <8 x i8> @llvm.x86.mmx.padds.b(<8 x i8> %a, <8 x i8> %b)
  ret <8 x i8> %r
}

define <2 x i32> @mmx_pslli_d(<2 x i32> %a) {
  %r = call <2 x i32> @llvm.x86.mmx.pslli.d(<2 x i32> %a, i32 3)
  ret <2 x i32> %r
}

define void @mmx_maskmovq(<8 x i8> %a, <8 x i8> %b, i8* %c) {
  call void @llvm.x86.mmx.maskmovq(<8 x i8> %a, <8 x i8> %b, i8* %c)
  ret void
}

define <2 x i32> @sse_cvtps2pi(<4 x float> %a) {
  %r = call <2 x i32> @llvm.x86.sse.cvtps2pi(<4 x float> %a)
  ret <2 x i32> %r
}

define <4 x i16> @ssse3_pshuf_w(<4 x i16> %a) {
  %r = call <4 x i16> @llvm.x86.ssse3.pshuf.w(<4 x i16> %a, i32 228)
  ret <4 x i16> %r
}

define <1 x i64> @mmx_psll_q(<1 x i64> %a, <1 x i64> %b) {
  %r = call <1 x i64> @llvm.x86.mmx.psll.q(<1 x i64> %a, <1 x i64> %b)
  ret <1 x i64> %r
}

define void @mmx_femms() {
  call void @llvm.x86.mmx.femms()
  ret void
}

declare <8 x i8> @llvm.x86.mmx.padds.b(<8 x i8>, <8 x i8>)
declare <2 x i32> @llvm.x86.mmx.pslli.d(<2 x i32>, i32)
declare void @llvm.x86.mmx.maskmovq(<8 x i8>, <8 x i8>, i8*)
declare <2 x i32> @llvm.x86.sse.cvtps2pi(<4 x float>)
declare <4 x i16> @llvm.x86.ssse3.pshuf.w(<4 x i16>, i32)
declare <1 x i64> @llvm.x86.mmx.psll.q(<1 x i64>, <1 x i64>)
declare void @llvm.x86.mmx.femms()
