define <16 x i8> @sse2_pcmpeq_b(<16 x i8> %a, <16 x i8> %b) {
  %r = call <16 x i8> @llvm.x86.sse2.pcmpeq.b(<16 x i8> %a, <16 x i8> %b)
  ret <16 x i8> %r
}

define <8 x i16> @sse41_mpsadbw(<16 x i8> %a, <16 x i8> %b) {
  %r = call <8 x i16> @llvm.x86.sse41.mpsadbw(<16 x i8> %a, <16 x i8> %b, i32 7)
  ret <8 x i16> %r
}

define <4 x float> @fma4_vfmadd_ss(<4 x float> %a, <4 x float> %b, <4 x float> %c) {
  %r = call <4 x float> @llvm.x86.fma4.vfmadd.ss(<4 x float> %a, <4 x float> %b, <4 x float> %c)
  ret <4 x float> %r
}

define <2 x double> @avx_maskload_pd(ptr %a, <2 x i64> %b) {
  %r = call <2 x double> @llvm.x86.avx.maskload.pd(ptr %a, <2 x i64> %b)
  ret <2 x double> %r
}

declare <16 x i8> @llvm.x86.sse2.pcmpeq.b(<16 x i8>, <16 x i8>)
declare <8 x i16> @llvm.x86.sse41.mpsadbw(<16 x i8>, <16 x i8>, i32)
declare <4 x float> @llvm.x86.fma4.vfmadd.ss(<4 x float>, <4 x float>, <4 x float>)
declare <2 x double> @llvm.x86.avx.maskload.pd(ptr, <2 x i64>)
