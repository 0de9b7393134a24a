define <8 x i8> @mmx_padds_b(<8 x i8> %a, <8 x i8> %b) {
  %r.bitcast = bitcast <8 x i8> %a to <1 x i64>
  %r.bitcast1 = bitcast <8 x i8> %b to <1 x i64>
  %r.call = call <1 x i64> @llvm.x86.mmx.padds.b(<1 x i64> %r.bitcast, <1 x i64> %r.bitcast1)
  %r = bitcast <1 x i64> %r.call to <8 x i8>
  ret <8 x i8> %r
}

define <2 x i32> @mmx_pslli_d(<2 x i32> %a) {
  %r.bitcast = bitcast <2 x i32> %a to <1 x i64>
  %r.call = call <1 x i64> @llvm.x86.mmx.pslli.d(<1 x i64> %r.bitcast, i32 3)
  %r = bitcast <1 x i64> %r.call to <2 x i32>
  ret <2 x i32> %r
}

define void @mmx_maskmovq(<8 x i8> %a, <8 x i8> %b, ptr %c) {
  %bitcast = bitcast <8 x i8> %a to <1 x i64>
  %bitcast1 = bitcast <8 x i8> %b to <1 x i64>
  call void @llvm.x86.mmx.maskmovq(<1 x i64> %bitcast, <1 x i64> %bitcast1, ptr %c)
  ret void
}

define <2 x i32> @sse_cvtps2pi(<4 x float> %a) {
  %r.call = call <1 x i64> @llvm.x86.sse.cvtps2pi(<4 x float> %a)
  %r = bitcast <1 x i64> %r.call to <2 x i32>
  ret <2 x i32> %r
}

define <4 x i16> @ssse3_pshuf_w(<4 x i16> %a) {
  %r.bitcast = bitcast <4 x i16> %a to <1 x i64>
  %r.call = call <1 x i64> @llvm.x86.sse.pshuf.w(<1 x i64> %r.bitcast, i8 -28)
  %r = bitcast <1 x i64> %r.call to <4 x i16>
  ret <4 x i16> %r
}

define <1 x i64> @mmx_psll_q(<1 x i64> %a, <1 x i64> %b) {
  %r = call <1 x i64> @llvm.x86.mmx.psll.q(<1 x i64> %a, <1 x i64> %b)
  ret <1 x i64> %r
}

define void @mmx_femms() {
  call void @llvm.x86.mmx.emms()
  ret void
}

declare <1 x i64> @llvm.x86.mmx.padds.b(<1 x i64>, <1 x i64>)
declare <1 x i64> @llvm.x86.mmx.pslli.d(<1 x i64>, i32)
declare void @llvm.x86.mmx.maskmovq(<1 x i64>, <1 x i64>, ptr)
declare <1 x i64> @llvm.x86.sse.cvtps2pi(<4 x float>)
declare <1 x i64> @llvm.x86.sse.pshuf.w(<1 x i64>, i8)
declare <1 x i64> @llvm.x86.mmx.psll.q(<1 x i64>, <1 x i64>)
declare void @llvm.x86.mmx.emms()
