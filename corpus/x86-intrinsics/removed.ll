define <2 x double> @sse2_loadh_pd(<2 x double> %a, double* %b) {
  %r = call <2 x double> @llvm.x86.sse2.loadh.pd(<2 x double> %a, double* %b)
  ret <2 x double> %r
}

define <4 x i32> @sse2_movl_dq(<4 x i32> %a) {
  %r = call <4 x i32> @llvm.x86.sse2.movl.dq(<4 x i32> %a)
  ret <4 x i32> %r
}

define <2 x double> @sse2_movs_d(<2 x double> %a, <2 x double> %b) {
  %r = call <2 x double> @llvm.x86.sse2.movs.d(<2 x double> %a, <2 x double> %b)
  ret <2 x double> %r
}

define <2 x double> @sse2_shuf_pd(<2 x double> %a, <2 x double> %b) {
  %r = call <2 x double> @llvm.x86.sse2.shuf.pd(<2 x double> %a, <2 x double> %b, i32 1)
  ret <2 x double> %r
}

define <2 x i64> @sse2_punpckh_qdq(<2 x i64> %a, <2 x i64> %b) {
  %r = call <2 x i64> @llvm.x86.sse2.punpckh.qdq(<2 x i64> %a, <2 x i64> %b)
  ret <2 x i64> %r
}

define <32 x i8> @avx_loadu_dq_256(i8* %a) {
  %r = call <32 x i8> @llvm.x86.avx.loadu.dq.256(i8* %a)
  ret <32 x i8> %r
}

define void @sse_movnt_ps(i8* %a, <4 x float> %b) {
  call void @llvm.x86.sse.movnt.ps(i8* %a, <4 x float> %b)
  ret void
}

define void @sse2_movnt_i(i8* %a, i32 %b) {
  call void @llvm.x86.sse2.movnt.i(i8* %a, i32 %b)
  ret void
}

define <4 x i32> @sse41_pmulld(<4 x i32> %a, <4 x i32> %b) {
  %r = call <4 x i32> @llvm.x86.sse41.pmulld(<4 x i32> %a, <4 x i32> %b)
  ret <4 x i32> %r
}

define <2 x i64> @sse42_pcmpgtq(<2 x i64> %a, <2 x i64> %b) {
  %r = call <2 x i64> @llvm.x86.sse42.pcmpgtq(<2 x i64> %a, <2 x i64> %b)
  ret <2 x i64> %r
}

define i32 @sse41_pextrb(<16 x i8> %a) {
  %r = call i32 @llvm.x86.sse41.pextrb(<16 x i8> %a, i32 17)
  ret i32 %r
}

define i32 @sse41_extractps(<4 x float> %a) {
  %r = call i32 @llvm.x86.sse41.extractps(<4 x float> %a, i32 3)
  ret i32 %r
}

define <16 x i8> @sse41_pinsrb(<16 x i8> %a, i32 %b) {
  %r = call <16 x i8> @llvm.x86.sse41.pinsrb(<16 x i8> %a, i32 %b, i32 2)
  ret <16 x i8> %r
}

define <8 x float> @avx_vbroadcastss_256(i8* %a) {
  %r = call <8 x float> @llvm.x86.avx.vbroadcastss.256(i8* %a)
  ret <8 x float> %r
}

define <2 x double> @fma4_vfnmsub_sd(<2 x double> %a, <2 x double> %b, <2 x double> %c) {
  %r = call <2 x double> @llvm.x86.fma4.vfnmsub.sd(<2 x double> %a, <2 x double> %b, <2 x double> %c)
  ret <2 x double> %r
}

define <4 x float> @fma4_vfmaddsub_ps(<4 x float> %a, <4 x float> %b, <4 x float> %c) {
  %r = call <4 x float> @llvm.x86.fma4.vfmaddsub.ps(<4 x float> %a, <4 x float> %b, <4 x float> %c)
  ret <4 x float> %r
}

declare <2 x double> @llvm.x86.sse2.loadh.pd(<2 x double>, double*)
declare <4 x i32> @llvm.x86.sse2.movl.dq(<4 x i32>)
declare <2 x double> @llvm.x86.sse2.movs.d(<2 x double>, <2 x double>)
declare <2 x double> @llvm.x86.sse2.shuf.pd(<2 x double>, <2 x double>, i32)
declare <2 x i64> @llvm.x86.sse2.punpckh.qdq(<2 x i64>, <2 x i64>)
declare <32 x i8> @llvm.x86.avx.loadu.dq.256(i8*)
declare void @llvm.x86.sse.movnt.ps(i8*, <4 x float>)
declare void @llvm.x86.sse2.movnt.i(i8*, i32)
declare <4 x i32> @llvm.x86.sse41.pmulld(<4 x i32>, <4 x i32>)
declare <2 x i64> @llvm.x86.sse42.pcmpgtq(<2 x i64>, <2 x i64>)
declare i32 @llvm.x86.sse41.pextrb(<16 x i8>, i32)
declare i32 @llvm.x86.sse41.extractps(<4 x float>, i32)
declare <16 x i8> @llvm.x86.sse41.pinsrb(<16 x i8>, i32, i32)
declare <8 x float> @llvm.x86.avx.vbroadcastss.256(i8*)
declare <2 x double> @llvm.x86.fma4.vfnmsub.sd(<2 x double>, <2 x double>, <2 x double>)
declare <4 x float> @llvm.x86.fma4.vfmaddsub.ps(<4 x float>, <4 x float>, <4 x float>)
