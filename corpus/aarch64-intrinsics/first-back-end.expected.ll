define <4 x float> @vpminnm_v4f32(<4 x float> %a, <4 x float> %b) {
  %r = call <4 x float> @llvm.aarch64.neon.fminnmp.v4f32(<4 x float> %a, <4 x float> %b)
  ret <4 x float> %r
}

define <1 x i64> @vrshldu(<1 x i64> %a, <1 x i64> %b) {
  %r = call <1 x i64> @llvm.aarch64.neon.urshl.v1i64(<1 x i64> %a, <1 x i64> %b)
  ret <1 x i64> %r
}

define <1 x i16> @vuqadd_v1i16(<1 x i16> %a, <1 x i16> %b) {
  %r.shufflevector = shufflevector <1 x i16> %a, <1 x i16> zeroinitializer, <4 x i32> <i32 0, i32 1, i32 1, i32 1>
  %r.shufflevector1 = shufflevector <1 x i16> %b, <1 x i16> zeroinitializer, <4 x i32> <i32 0, i32 1, i32 1, i32 1>
  %r.call = call <4 x i16> @llvm.aarch64.neon.suqadd.v4i16(<4 x i16> %r.shufflevector, <4 x i16> %r.shufflevector1)
  %r = shufflevector <4 x i16> %r.call, <4 x i16> poison, <1 x i32> zeroinitializer
  ret <1 x i16> %r
}

define <8 x i8> @vsqshrun_v8i8(<8 x i16> %a) {
  %r = call <8 x i8> @llvm.aarch64.neon.sqshrun.v8i8(<8 x i16> %a, i32 3)
  ret <8 x i8> %r
}

define <1 x i16> @vuqrshrn_v1i16(<1 x i32> %a) {
  %r.shufflevector = shufflevector <1 x i32> %a, <1 x i32> zeroinitializer, <4 x i32> <i32 0, i32 1, i32 1, i32 1>
  %r.call = call <4 x i16> @llvm.aarch64.neon.uqrshrn.v4i16(<4 x i32> %r.shufflevector, i32 3)
  %r = shufflevector <4 x i16> %r.call, <4 x i16> poison, <1 x i32> zeroinitializer
  ret <1 x i16> %r
}

define <2 x i32> @vsrshr_v2i32(<2 x i32> %a) {
  %r = call <2 x i32> @llvm.aarch64.neon.srshl.v2i32(<2 x i32> %a, <2 x i32> splat (i32 -3))
  ret <2 x i32> %r
}

define <1 x i32> @vqshls_n_v1i32(<1 x i32> %a) {
  %r.shufflevector = shufflevector <1 x i32> %a, <1 x i32> zeroinitializer, <2 x i32> <i32 0, i32 1>
  %r.call = call <2 x i32> @llvm.aarch64.neon.sqshl.v2i32(<2 x i32> %r.shufflevector, <2 x i32> splat (i32 7))
  %r = shufflevector <2 x i32> %r.call, <2 x i32> poison, <1 x i32> zeroinitializer
  ret <1 x i32> %r
}

define <1 x i8> @vaddv_v1i8_v8i8(<8 x i8> %a) {
  %r.call = call i32 @llvm.aarch64.neon.saddv.i32.v8i8(<8 x i8> %a)
  %r.trunc = trunc i32 %r.call to i8
  %r = bitcast i8 %r.trunc to <1 x i8>
  ret <1 x i8> %r
}

define <1 x float> @vmaxv_v1f32_v4f32(<4 x float> %a) {
  %r.call = call float @llvm.aarch64.neon.fmaxv.f32.v4f32(<4 x float> %a)
  %r = bitcast float %r.call to <1 x float>
  ret <1 x float> %r
}

define <1 x i64> @vsubds(<1 x i64> %a, <1 x i64> %b) {
  %r = sub <1 x i64> %a, %b
  ret <1 x i64> %r
}

define <1 x i64> @vneg(<1 x i64> %a) {
  %r = sub <1 x i64> zeroinitializer, %a
  ret <1 x i64> %r
}

define <1 x i64> @vabs(<1 x i64> %a) {
  %r = call <1 x i64> @llvm.aarch64.neon.abs.v1i64(<1 x i64> %a)
  ret <1 x i64> %r
}

define <2 x i32> @xtn_v2i32_v2i64(<2 x i64> %a) {
  %r = trunc <2 x i64> %a to <2 x i32>
  ret <2 x i32> %r
}

define <2 x i64> @vacgtq(<2 x double> %a, <2 x double> %b) {
  %r = call <2 x i64> @llvm.aarch64.neon.facgt.v2i64.v2f64(<2 x double> %a, <2 x double> %b)
  ret <2 x i64> %r
}

define <4 x i32> @sha1m(<4 x i32> %a, <1 x i32> %b, <4 x i32> %c) {
  %r.extractelement = extractelement <1 x i32> %b, i32 0
  %r = call <4 x i32> @llvm.aarch64.crypto.sha1m(<4 x i32> %a, i32 %r.extractelement, <4 x i32> %c)
  ret <4 x i32> %r
}

declare <4 x float> @llvm.aarch64.neon.fminnmp.v4f32(<4 x float>, <4 x float>)
declare <1 x i64> @llvm.aarch64.neon.urshl.v1i64(<1 x i64>, <1 x i64>)
declare <8 x i8> @llvm.aarch64.neon.sqshrun.v8i8(<8 x i16>, i32)
declare <1 x i64> @llvm.aarch64.neon.abs.v1i64(<1 x i64>)
declare <2 x i64> @llvm.aarch64.neon.facgt.v2i64.v2f64(<2 x double>, <2 x double>)
declare <4 x i16> @llvm.aarch64.neon.suqadd.v4i16(<4 x i16>, <4 x i16>)
declare <4 x i16> @llvm.aarch64.neon.uqrshrn.v4i16(<4 x i32>, i32)
declare <2 x i32> @llvm.aarch64.neon.srshl.v2i32(<2 x i32>, <2 x i32>)
declare <2 x i32> @llvm.aarch64.neon.sqshl.v2i32(<2 x i32>, <2 x i32>)
declare i32 @llvm.aarch64.neon.saddv.i32.v8i8(<8 x i8>)
declare float @llvm.aarch64.neon.fmaxv.f32.v4f32(<4 x float>)
declare <4 x i32> @llvm.aarch64.crypto.sha1m(<4 x i32>, i32, <4 x i32>)
