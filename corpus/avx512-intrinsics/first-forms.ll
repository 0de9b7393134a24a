define <16 x i32> @pmins_d(<16 x i32> %a, <16 x i32> %b) {
  %r = call <16 x i32> @llvm.x86.avx512.pmins.d(<16 x i32> %a, <16 x i32> %b)
  ret <16 x i32> %r
}

define <8 x double> @sqrt_pd_512(<8 x double> %a) {
  %r = call <8 x double> @llvm.x86.avx512.sqrt.pd.512(<8 x double> %a)
  ret <8 x double> %r
}

define i32 @kortestz(i16 %a, i16 %b) {
  %r = call i32 @llvm.x86.avx512.kortestz(i16 %a, i16 %b)
  ret i32 %r
}

define <16 x float> @rsqrt14_ps_512(<16 x float> %a) {
  %r = call <16 x float> @llvm.x86.avx512.rsqrt14.ps.512(<16 x float> %a)
  ret <16 x float> %r
}

define <16 x i16> @vcvtps2ph_512(<16 x float> %a) {
  %r = call <16 x i16> @llvm.x86.avx512.vcvtps2ph.512(<16 x float> %a, i32 2)
  ret <16 x i16> %r
}

define <16 x float> @vcvtph2ps_512(<16 x i16> %a) {
  %r = call <16 x float> @llvm.x86.avx512.vcvtph2ps.512(<16 x i16> %a)
  ret <16 x float> %r
}

define <8 x double> @rndscale_pd_512(<8 x double> %a) {
  %r = call <8 x double> @llvm.x86.avx512.rndscale.pd.512(<8 x double> %a, i32 11)
  ret <8 x double> %r
}

define <2 x double> @cvtusi642sd(<2 x double> %a, i64 %b) {
  %r = call <2 x double> @llvm.x86.avx512.cvtusi642sd(<2 x double> %a, i64 %b)
  ret <2 x double> %r
}

define i32 @cvtss2usi(<4 x float> %a) {
  %r = call i32 @llvm.x86.avx512.cvtss2usi(<4 x float> %a)
  ret i32 %r
}

define <8 x double> @vbroadcast_sd_pd_512(<2 x double> %a) {
  %r = call <8 x double> @llvm.x86.avx512.vbroadcast.sd.pd.512(<2 x double> %a)
  ret <8 x double> %r
}

define <4 x i32> @mask_broadcasti32x2_128(<4 x i32> %a, <4 x i32> %b, i8 %c) {
  %r = call <4 x i32> @llvm.x86.avx512.mask.broadcasti32x2.128(<4 x i32> %a, <4 x i32> %b, i8 %c)
  ret <4 x i32> %r
}

define <8 x i64> @conflict_q_maskz_512(<8 x i1> %a, <8 x i64> %b) {
  %r = call <8 x i64> @llvm.x86.avx512.conflict.q.maskz.512(<8 x i1> %a, <8 x i64> %b)
  ret <8 x i64> %r
}

define <8 x i64> @conflict_q_mask_512(<8 x i64> %a, <8 x i1> %b, <8 x i64> %c) {
  %r = call <8 x i64> @llvm.x86.avx512.conflict.q.mask.512(<8 x i64> %a, <8 x i1> %b, <8 x i64> %c)
  ret <8 x i64> %r
}

define <8 x double> @gather_dpd_mask_512(<8 x double> %a, i8 %b, <8 x i32> %c, i8* %d) {
  %r = call <8 x double> @llvm.x86.avx512.gather.dpd.mask.512(<8 x double> %a, i8 %b, <8 x i32> %c, i8* %d, i32 8)
  ret <8 x double> %r
}

define <8 x i32> @gather_qpi_512(<8 x i64> %a, i8* %b) {
  %r = call <8 x i32> @llvm.x86.avx512.gather.qpi.512(<8 x i64> %a, i8* %b, i32 4)
  ret <8 x i32> %r
}

define void @scatter_qps_mask_512(i8* %a, i8 %b, <8 x i64> %c, <8 x float> %d) {
  call void @llvm.x86.avx512.scatter.qps.mask.512(i8* %a, i8 %b, <8 x i64> %c, <8 x float> %d, i32 4)
  ret void
}

define void @scatter_qpq_512(i8* %a, <8 x i64> %b, <8 x i64> %c) {
  call void @llvm.x86.avx512.scatter.qpq.512(i8* %a, <8 x i64> %b, <8 x i64> %c, i32 8)
  ret void
}

define <4 x i32> @gather3div2_di(<2 x i64> %a, i8* %b, <2 x i64> %c, i8 %d) {
  %r = call <4 x i32> @llvm.x86.avx512.gather3div2.di(<2 x i64> %a, i8* %b, <2 x i64> %c, i8 %d, i32 8)
  ret <4 x i32> %r
}

declare <16 x i32> @llvm.x86.avx512.pmins.d(<16 x i32>, <16 x i32>)
declare <8 x double> @llvm.x86.avx512.sqrt.pd.512(<8 x double>)
declare i32 @llvm.x86.avx512.kortestz(i16, i16)
declare <16 x float> @llvm.x86.avx512.rsqrt14.ps.512(<16 x float>)
declare <16 x i16> @llvm.x86.avx512.vcvtps2ph.512(<16 x float>, i32)
declare <16 x float> @llvm.x86.avx512.vcvtph2ps.512(<16 x i16>)
declare <8 x double> @llvm.x86.avx512.rndscale.pd.512(<8 x double>, i32)
declare <2 x double> @llvm.x86.avx512.cvtusi642sd(<2 x double>, i64)
declare i32 @llvm.x86.avx512.cvtss2usi(<4 x float>)
declare <8 x double> @llvm.x86.avx512.vbroadcast.sd.pd.512(<2 x double>)
declare <4 x i32> @llvm.x86.avx512.mask.broadcasti32x2.128(<4 x i32>, <4 x i32>, i8)
declare <8 x i64> @llvm.x86.avx512.conflict.q.maskz.512(<8 x i1>, <8 x i64>)
declare <8 x i64> @llvm.x86.avx512.conflict.q.mask.512(<8 x i64>, <8 x i1>, <8 x i64>)
declare <8 x double> @llvm.x86.avx512.gather.dpd.mask.512(<8 x double>, i8, <8 x i32>, i8*, i32)
declare <8 x i32> @llvm.x86.avx512.gather.qpi.512(<8 x i64>, i8*, i32)
declare void @llvm.x86.avx512.scatter.qps.mask.512(i8*, i8, <8 x i64>, <8 x float>, i32)
declare void @llvm.x86.avx512.scatter.qpq.512(i8*, <8 x i64>, <8 x i64>, i32)
declare <4 x i32> @llvm.x86.avx512.gather3div2.di(<2 x i64>, i8*, <2 x i64>, i8, i32)
