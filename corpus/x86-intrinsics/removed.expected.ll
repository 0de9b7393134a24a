define <2 x double> @sse2_loadh_pd(<2 x double> %a, ptr %b) {
  %r.load = load double, ptr %b, align 8
  %r = insertelement <2 x double> %a, double %r.load, i32 1
  ret <2 x double> %r
}

define <4 x i32> @sse2_movl_dq(<4 x i32> %a) {
  %r = shufflevector <4 x i32> zeroinitializer, <4 x i32> %a, <4 x i32> <i32 4, i32 5, i32 2, i32 3>
  ret <4 x i32> %r
}

define <2 x double> @sse2_movs_d(<2 x double> %a, <2 x double> %b) {
  %r = shufflevector <2 x double> %a, <2 x double> %b, <2 x i32> <i32 2, i32 1>
  ret <2 x double> %r
}

define <2 x double> @sse2_shuf_pd(<2 x double> %a, <2 x double> %b) {
  %r = shufflevector <2 x double> %a, <2 x double> %b, <2 x i32> <i32 1, i32 2>
  ret <2 x double> %r
}

define <2 x i64> @sse2_punpckh_qdq(<2 x i64> %a, <2 x i64> %b) {
  %r = shufflevector <2 x i64> %a, <2 x i64> %b, <2 x i32> <i32 1, i32 3>
  ret <2 x i64> %r
}

define <32 x i8> @avx_loadu_dq_256(ptr %a) {
  %r = load <32 x i8>, ptr %a, align 1
  ret <32 x i8> %r
}

define void @sse_movnt_ps(ptr %a, <4 x float> %b) {
  store <4 x float> %b, ptr %a, align 16, !nontemporal !{i32 1}
  ret void
}

define void @sse2_movnt_i(ptr %a, i32 %b) {
  store i32 %b, ptr %a, align 1, !nontemporal !{i32 1}
  ret void
}

define <4 x i32> @sse41_pmulld(<4 x i32> %a, <4 x i32> %b) {
  %r = mul <4 x i32> %a, %b
  ret <4 x i32> %r
}

define <2 x i64> @sse42_pcmpgtq(<2 x i64> %a, <2 x i64> %b) {
  %r.icmp = icmp sgt <2 x i64> %a, %b
  %r = sext <2 x i1> %r.icmp to <2 x i64>
  ret <2 x i64> %r
}

define i32 @sse41_pextrb(<16 x i8> %a) {
  %r.extractelement = extractelement <16 x i8> %a, i32 1
  %r = zext i8 %r.extractelement to i32
  ret i32 %r
}

define i32 @sse41_extractps(<4 x float> %a) {
  %r.extractelement = extractelement <4 x float> %a, i32 3
  %r = bitcast float %r.extractelement to i32
  ret i32 %r
}

define <16 x i8> @sse41_pinsrb(<16 x i8> %a, i32 %b) {
  %r.trunc = trunc i32 %b to i8
  %r = insertelement <16 x i8> %a, i8 %r.trunc, i32 2
  ret <16 x i8> %r
}

define <8 x float> @avx_vbroadcastss_256(ptr %a) {
  %r.load = load float, ptr %a, align 1
  %r.insertelement = insertelement <8 x float> poison, float %r.load, i32 0
  %r = shufflevector <8 x float> %r.insertelement, <8 x float> poison, <8 x i32> zeroinitializer
  ret <8 x float> %r
}

define <2 x double> @fma4_vfnmsub_sd(<2 x double> %a, <2 x double> %b, <2 x double> %c) {
  %r.fneg = fneg <2 x double> %a
  %r.fneg1 = fneg <2 x double> %c
  %r.call = call <2 x double> @llvm.fma.v2f64(<2 x double> %r.fneg, <2 x double> %b, <2 x double> %r.fneg1)
  %r = shufflevector <2 x double> %r.call, <2 x double> zeroinitializer, <2 x i32> <i32 0, i32 3>
  ret <2 x double> %r
}

define <4 x float> @fma4_vfmaddsub_ps(<4 x float> %a, <4 x float> %b, <4 x float> %c) {
  %r.fneg = fneg <4 x float> %c
  %r.shufflevector = shufflevector <4 x float> %c, <4 x float> %r.fneg, <4 x i32> <i32 4, i32 1, i32 6, i32 3>
  %r = call <4 x float> @llvm.fma.v4f32(<4 x float> %a, <4 x float> %b, <4 x float> %r.shufflevector)
  ret <4 x float> %r
}

declare <2 x double> @llvm.fma.v2f64(<2 x double>, <2 x double>, <2 x double>)
declare <4 x float> @llvm.fma.v4f32(<4 x float>, <4 x float>, <4 x float>)
