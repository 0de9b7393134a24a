define <4 x float> @vpminnm_v4f32(<4 x float> %a, <4 x float> %b) {
  %r = call <4 x float> @llvm.aarch64.neon.vpminnm.v4f32(<4 x float> %a, <4 x float> %b)
  ret <4 x float> %r
}

define <1 x i64> @vrshldu(<1 x i64> %a, <1 x i64> %b) {
  %r = call <1 x i64> @llvm.aarch64.neon.vrshldu(<1 x i64> %a, <1 x i64> %b)
  ret <1 x i64> %r
}

define <1 x i16> @vuqadd_v1i16(<1 x i16> %a, <1 x i16> %b) {
  %r = call <1 x i16> @llvm.aarch64.neon.vuqadd.v1i16(<1 x i16> %a, <1 x i16> %b)
  ret <1 x i16> %r
}

define <8 x i8> @vsqshrun_v8i8(<8 x i16> %a) {
  %r = call <8 x i8> @llvm.aarch64.neon.vsqshrun.v8i8(<8 x i16> %a, i32 3)
  ret <8 x i8> %r
}

define <1 x i16> @vuqrshrn_v1i16(<1 x i32> %a) {
  %r = call <1 x i16> @llvm.aarch64.neon.vuqrshrn.v1i16(<1 x i32> %a, i32 3)
  ret <1 x i16> %r
}

define <2 x i32> @vsrshr_v2i32(<2 x i32> %a) {
  %r = call <2 x i32> @llvm.aarch64.neon.vsrshr.v2i32(<2 x i32> %a, i32 3)
  ret <2 x i32> %r
}

define <1 x i32> @vqshls_n_v1i32(<1 x i32> %a) {
  %r = call <1 x i32> @llvm.aarch64.neon.vqshls.n.v1i32(<1 x i32> %a, i32 7)
  ret <1 x i32> %r
}

define <1 x i8> @vaddv_v1i8_v8i8(<8 x i8> %a) {
  %r = call <1 x i8> @llvm.aarch64.neon.vaddv.v1i8.v8i8(<8 x i8> %a)
  ret <1 x i8> %r
}

define <1 x float> @vmaxv_v1f32_v4f32(<4 x float> %a) {
  %r = call <1 x float> @llvm.aarch64.neon.vmaxv.v1f32.v4f32(<4 x float> %a)
  ret <1 x float> %r
}

define <1 x i64> @vsubds(<1 x i64> %a, <1 x i64> %b) {
  %r = call <1 x i64> @llvm.aarch64.neon.vsubds(<1 x i64> %a, <1 x i64> %b)
  ret <1 x i64> %r
}

define <1 x i64> @vneg(<1 x i64> %a) {
  %r = call <1 x i64> @llvm.aarch64.neon.vneg(<1 x i64> %a)
  ret <1 x i64> %r
}

define <1 x i64> @vabs(<1 x i64> %a) {
  %r = call <1 x i64> @llvm.aarch64.neon.vabs(<1 x i64> %a)
  ret <1 x i64> %r
}

define <2 x i32> @xtn_v2i32_v2i64(<2 x i64> %a) {
  %r = call <2 x i32> @llvm.aarch64.neon.xtn.v2i32.v2i64(<2 x i64> %a)
  ret <2 x i32> %r
}

define <2 x i64> @vacgtq(<2 x double> %a, <2 x double> %b) {
  %r = call <2 x i64> @llvm.aarch64.neon.vacgtq(<2 x double> %a, <2 x double> %b)
  ret <2 x i64> %r
}

define <4 x i32> @sha1m(<4 x i32> %a, <1 x i32> %b, <4 x i32> %c) {
  %r = call <4 x i32> @llvm.aarch64.neon.sha1m(<4 x i32> %a, <1 x i32> %b, <4 x i32> %c)
  ret <4 x i32> %r
}

declare <4 x float> @llvm.aarch64.neon.vpminnm.v4f32(<4 x float>, <4 x float>)
declare <1 x i64> @llvm.aarch64.neon.vrshldu(<1 x i64>, <1 x i64>)
declare <1 x i16> @llvm.aarch64.neon.vuqadd.v1i16(<1 x i16>, <1 x i16>)
declare <8 x i8> @llvm.aarch64.neon.vsqshrun.v8i8(<8 x i16>, i32)
declare <1 x i16> @llvm.aarch64.neon.vuqrshrn.v1i16(<1 x i32>, i32)
declare <2 x i32> @llvm.aarch64.neon.vsrshr.v2i32(<2 x i32>, i32)
declare <1 x i32> @llvm.aarch64.neon.vqshls.n.v1i32(<1 x i32>, i32)
declare <1 x i8> @llvm.aarch64.neon.vaddv.v1i8.v8i8(<8 x i8>)
declare <1 x float> @llvm.aarch64.neon.vmaxv.v1f32.v4f32(<4 x float>)
declare <1 x i64> @llvm.aarch64.neon.vsubds(<1 x i64>, <1 x i64>)
declare <1 x i64> @llvm.aarch64.neon.vneg(<1 x i64>)
declare <1 x i64> @llvm.aarch64.neon.vabs(<1 x i64>)
declare <2 x i32> @llvm.aarch64.neon.xtn.v2i32.v2i64(<2 x i64>)
declare <2 x i64> @llvm.aarch64.neon.vacgtq(<2 x double>, <2 x double>)
declare <4 x i32> @llvm.aarch64.neon.sha1m(<4 x i32>, <1 x i32>, <4 x i32>)
