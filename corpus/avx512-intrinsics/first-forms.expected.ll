define <16 x i32> @pmins_d(<16 x i32> %a, <16 x i32> %b) {
  %r = call <16 x i32> @llvm.smin.v16i32(<16 x i32> %a, <16 x i32> %b)
  ret <16 x i32> %r
}

define <8 x double> @sqrt_pd_512(<8 x double> %a) {
  %r = call <8 x double> @llvm.sqrt.v8f64(<8 x double> %a)
  ret <8 x double> %r
}

define i32 @kortestz(i16 %a, i16 %b) {
  %r = call i32 @llvm.x86.avx512.kortestz.w(i16 %a, i16 %b)
  ret i32 %r
}

define <16 x float> @rsqrt14_ps_512(<16 x float> %a) {
  %r = call <16 x float> @llvm.x86.avx512.rsqrt14.ps.512(<16 x float> %a, <16 x float> zeroinitializer, i16 -1)
  ret <16 x float> %r
}

define <16 x i16> @vcvtps2ph_512(<16 x float> %a) {
  %r = call <16 x i16> @llvm.x86.avx512.mask.vcvtps2ph.512(<16 x float> %a, i32 2, <16 x i16> zeroinitializer, i16 -1)
  ret <16 x i16> %r
}

define <16 x float> @vcvtph2ps_512(<16 x i16> %a) {
  %r.bitcast = bitcast <16 x i16> %a to <16 x half>
  %r = fpext <16 x half> %r.bitcast to <16 x float>
  ret <16 x float> %r
}

define <8 x double> @rndscale_pd_512(<8 x double> %a) {
  %r = call <8 x double> @llvm.x86.avx512.mask.rndscale.pd.512(<8 x double> %a, i32 11, <8 x double> zeroinitializer, i8 -1, i32 4)
  ret <8 x double> %r
}

define <2 x double> @cvtusi642sd(<2 x double> %a, i64 %b) {
  %r = call <2 x double> @llvm.x86.avx512.cvtusi642sd(<2 x double> %a, i64 %b, i32 4)
  ret <2 x double> %r
}

define i32 @cvtss2usi(<4 x float> %a) {
  %r = call i32 @llvm.x86.avx512.vcvtss2usi32(<4 x float> %a, i32 4)
  ret i32 %r
}

define <8 x double> @vbroadcast_sd_pd_512(<2 x double> %a) {
  %r = shufflevector <2 x double> %a, <2 x double> poison, <8 x i32> zeroinitializer
  ret <8 x double> %r
}

define <4 x i32> @mask_broadcasti32x2_128(<4 x i32> %a, <4 x i32> %b, i8 %c) {
  %r.shufflevector = shufflevector <4 x i32> %a, <4 x i32> poison, <4 x i32> <i32 0, i32 1, i32 0, i32 1>
  %r.trunc = trunc i8 %c to i4
  %r.bitcast = bitcast i4 %r.trunc to <4 x i1>
  %r = select <4 x i1> %r.bitcast, <4 x i32> %r.shufflevector, <4 x i32> %b
  ret <4 x i32> %r
}

define <8 x i64> @conflict_q_maskz_512(<8 x i1> %a, <8 x i64> %b) {
  %r.call = call <8 x i64> @llvm.x86.avx512.conflict.q.512(<8 x i64> %b)
  %r = select <8 x i1> %a, <8 x i64> %r.call, <8 x i64> zeroinitializer
  ret <8 x i64> %r
}

define <8 x i64> @conflict_q_mask_512(<8 x i64> %a, <8 x i1> %b, <8 x i64> %c) {
  %r.call = call <8 x i64> @llvm.x86.avx512.conflict.q.512(<8 x i64> %c)
  %r = select <8 x i1> %b, <8 x i64> %r.call, <8 x i64> %a
  ret <8 x i64> %r
}

define <8 x double> @gather_dpd_mask_512(<8 x double> %a, i8 %b, <8 x i32> %c, ptr %d) {
  %r.bitcast = bitcast i8 %b to <8 x i1>
  %r = call <8 x double> @llvm.x86.avx512.mask.gather.dpd.512(<8 x double> %a, ptr %d, <8 x i32> %c, <8 x i1> %r.bitcast, i32 8)
  ret <8 x double> %r
}

define <8 x i32> @gather_qpi_512(<8 x i64> %a, ptr %b) {
  %r = call <8 x i32> @llvm.x86.avx512.mask.gather.qpi.512(<8 x i32> zeroinitializer, ptr %b, <8 x i64> %a, <8 x i1> splat (i1 true), i32 4)
  ret <8 x i32> %r
}

define void @scatter_qps_mask_512(ptr %a, i8 %b, <8 x i64> %c, <8 x float> %d) {
  %bitcast = bitcast i8 %b to <8 x i1>
  call void @llvm.x86.avx512.mask.scatter.qps.512(ptr %a, <8 x i1> %bitcast, <8 x i64> %c, <8 x float> %d, i32 4)
  ret void
}

define void @scatter_qpq_512(ptr %a, <8 x i64> %b, <8 x i64> %c) {
  call void @llvm.x86.avx512.mask.scatter.qpq.512(ptr %a, <8 x i1> splat (i1 true), <8 x i64> %b, <8 x i64> %c, i32 8)
  ret void
}

define <4 x i32> @gather3div2_di(<2 x i64> %a, ptr %b, <2 x i64> %c, i8 %d) {
  %r.call = call <2 x i64> @llvm.x86.avx512.gather3div2.di(<2 x i64> %a, ptr %b, <2 x i64> %c, i8 %d, i32 8)
  %r = bitcast <2 x i64> %r.call to <4 x i32>
  ret <4 x i32> %r
}

declare <16 x i32> @llvm.smin.v16i32(<16 x i32>, <16 x i32>)
declare <8 x double> @llvm.sqrt.v8f64(<8 x double>)
declare i32 @llvm.x86.avx512.kortestz.w(i16, i16)
declare <16 x float> @llvm.x86.avx512.rsqrt14.ps.512(<16 x float>, <16 x float>, i16)
declare <16 x i16> @llvm.x86.avx512.mask.vcvtps2ph.512(<16 x float>, i32, <16 x i16>, i16)
declare <8 x double> @llvm.x86.avx512.mask.rndscale.pd.512(<8 x double>, i32, <8 x double>, i8, i32)
declare <2 x double> @llvm.x86.avx512.cvtusi642sd(<2 x double>, i64, i32)
declare i32 @llvm.x86.avx512.vcvtss2usi32(<4 x float>, i32)
declare <2 x i64> @llvm.x86.avx512.gather3div2.di(<2 x i64>, ptr, <2 x i64>, i8, i32)
declare <8 x i64> @llvm.x86.avx512.conflict.q.512(<8 x i64>)
declare <8 x double> @llvm.x86.avx512.mask.gather.dpd.512(<8 x double>, ptr, <8 x i32>, <8 x i1>, i32)
declare <8 x i32> @llvm.x86.avx512.mask.gather.qpi.512(<8 x i32>, ptr, <8 x i64>, <8 x i1>, i32)
declare void @llvm.x86.avx512.mask.scatter.qps.512(ptr, <8 x i1>, <8 x i64>, <8 x float>, i32)
declare void @llvm.x86.avx512.mask.scatter.qpq.512(ptr, <8 x i1>, <8 x i64>, <8 x i64>, i32)
