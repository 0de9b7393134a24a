define <8 x i8> @mmx_padds_b(<8 x i8> %a, <8 x i8> %b) {
  %r.bitcast = bitcast <8 x i8> %a to x86_mmx
  %r.bitcast1 = bitcast <8 x i8> %b to x86_mmx
  %r.call = call x86_mmx @llvm.x86.mmx.padds.b(x86_mmx %r.bitcast, x86_mmx %r.bitcast1)
  %r = bitcast x86_mmx %r.call to <8 x i8>
  ret <8 x i8> %r
}

define <2 x i32> @mmx_pslli_d(<2 x i32> %a) {
  %r.bitcast = bitcast <2 x i32> %a to x86_mmx
  %r.call = call x86_mmx @llvm.x86.mmx.pslli.d(x86_mmx %r.bitcast, i32 3)
  %r = bitcast x86_mmx %r.call to <2 x i32>
  ret <2 x i32> %r
}

define void @mmx_maskmovq(<8 x i8> %a, <8 x i8> %b, ptr %c) {
  %bitcast = bitcast <8 x i8> %a to x86_mmx
  %bitcast1 = bitcast <8 x i8> %b to x86_mmx
  call void @llvm.x86.mmx.maskmovq(x86_mmx %bitcast, x86_mmx %bitcast1, ptr %c)
  ret void
}

define <2 x i32> @sse_cvtps2pi(<4 x float> %a) {
  %r.call = call x86_mmx @llvm.x86.sse.cvtps2pi(<4 x float> %a)
  %r = bitcast x86_mmx %r.call to <2 x i32>
  ret <2 x i32> %r
}

define <4 x i16> @ssse3_pshuf_w(<4 x i16> %a) {
  %r.bitcast = bitcast <4 x i16> %a to x86_mmx
  %r.call = call x86_mmx @llvm.x86.sse.pshuf.w(x86_mmx %r.bitcast, i8 -28)
  %r = bitcast x86_mmx %r.call to <4 x i16>
  ret <4 x i16> %r
}

define <1 x i64> @mmx_psll_q(<1 x i64> %a, <1 x i64> %b) {
  %r.bitcast = bitcast <1 x i64> %a to x86_mmx
  %r.bitcast1 = bitcast <1 x i64> %b to x86_mmx
  %r.call = call x86_mmx @llvm.x86.mmx.psll.q(x86_mmx %r.bitcast, x86_mmx %r.bitcast1)
  %r = bitcast x86_mmx %r.call to <1 x i64>
  ret <1 x i64> %r
}

define void @mmx_femms() {
  call void @llvm.x86.mmx.femms()
  ret void
}

declare x86_mmx @llvm.x86.mmx.padds.b(x86_mmx, x86_mmx)
declare x86_mmx @llvm.x86.mmx.pslli.d(x86_mmx, i32)
declare void @llvm.x86.mmx.maskmovq(x86_mmx, x86_mmx, ptr)
declare x86_mmx @llvm.x86.sse.cvtps2pi(<4 x float>)
declare x86_mmx @llvm.x86.sse.pshuf.w(x86_mmx, i8)
declare x86_mmx @llvm.x86.mmx.psll.q(x86_mmx, x86_mmx)
declare void @llvm.x86.mmx.femms()
