define i32 @sse42_crc32_16(i32 %a, i16 %b) {
  %r = call i32 @llvm.x86.sse42.crc32.16(i32 %a, i16 %b)
  ret i32 %r
}

define i64 @sse42_crc64_8(i64 %a, i8 %b) {
  %r = call i64 @llvm.x86.sse42.crc64.8(i64 %a, i8 %b)
  ret i64 %r
}

define <8 x i16> @sse2_packuswb_128(<8 x i16> %a, <8 x i16> %b) {
  %r = call <8 x i16> @llvm.x86.sse2.packuswb.128(<8 x i16> %a, <8 x i16> %b)
  ret <8 x i16> %r
}

define <4 x i32> @sse2_packssdw_128(<4 x i32> %a, <4 x i32> %b) {
  %r = call <4 x i32> @llvm.x86.sse2.packssdw.128(<4 x i32> %a, <4 x i32> %b)
  ret <4 x i32> %r
}

define <8 x i16> @sse2_psll_w(<8 x i16> %a, <4 x i32> %b) {
  %r = call <8 x i16> @llvm.x86.sse2.psll.w(<8 x i16> %a, <4 x i32> %b)
  ret <8 x i16> %r
}

define <4 x i32> @ssse3_phadd_sw_128(<4 x i32> %a, <4 x i32> %b) {
  %r = call <4 x i32> @llvm.x86.ssse3.phadd.sw.128(<4 x i32> %a, <4 x i32> %b)
  ret <4 x i32> %r
}

define <8 x i16> @ssse3_pmadd_ub_sw_128(<8 x i16> %a, <8 x i16> %b) {
  %r = call <8 x i16> @llvm.x86.ssse3.pmadd.ub.sw.128(<8 x i16> %a, <8 x i16> %b)
  ret <8 x i16> %r
}

define <16 x i8> @sse41_mpsadbw(<16 x i8> %a, <16 x i8> %b) {
  %r = call <16 x i8> @llvm.x86.sse41.mpsadbw(<16 x i8> %a, <16 x i8> %b, i32 7)
  ret <16 x i8> %r
}

define <2 x i64> @aesni_aeskeygenassist(<2 x i64> %a) {
  %r = call <2 x i64> @llvm.x86.aesni.aeskeygenassist(<2 x i64> %a, i32 1)
  ret <2 x i64> %r
}

define <2 x double> @avx_maskload_pd(i8* %a, <2 x double> %b) {
  %r = call <2 x double> @llvm.x86.avx.maskload.pd(i8* %a, <2 x double> %b)
  ret <2 x double> %r
}

define void @avx_maskstore_ps_256(i8* %a, <8 x float> %b, <8 x float> %c) {
  call void @llvm.x86.avx.maskstore.ps.256(i8* %a, <8 x float> %b, <8 x float> %c)
  ret void
}

define <8 x float> @avx2_permps(<8 x float> %a, <8 x float> %b) {
  %r = call <8 x float> @llvm.x86.avx2.permps(<8 x float> %a, <8 x float> %b)
  ret <8 x float> %r
}

declare i32 @llvm.x86.sse42.crc32.16(i32, i16)
declare i64 @llvm.x86.sse42.crc64.8(i64, i8)
declare <8 x i16> @llvm.x86.sse2.packuswb.128(<8 x i16>, <8 x i16>)
declare <4 x i32> @llvm.x86.sse2.packssdw.128(<4 x i32>, <4 x i32>)
declare <8 x i16> @llvm.x86.sse2.psll.w(<8 x i16>, <4 x i32>)
declare <4 x i32> @llvm.x86.ssse3.phadd.sw.128(<4 x i32>, <4 x i32>)
declare <8 x i16> @llvm.x86.ssse3.pmadd.ub.sw.128(<8 x i16>, <8 x i16>)
declare <16 x i8> @llvm.x86.sse41.mpsadbw(<16 x i8>, <16 x i8>, i32)
declare <2 x i64> @llvm.x86.aesni.aeskeygenassist(<2 x i64>, i32)
declare <2 x double> @llvm.x86.avx.maskload.pd(i8*, <2 x double>)
declare void @llvm.x86.avx.maskstore.ps.256(i8*, <8 x float>, <8 x float>)
declare <8 x float> @llvm.x86.avx2.permps(<8 x float>, <8 x float>)
