define <8 x double> @rcp14_pd_512(<8 x double> %a, <8 x double> %b, i8 %c) {
  %r = call <8 x double> @llvm.x86.avx512.rcp14.pd.512(<8 x double> %a, <8 x double> %b, i8 %c)
  ret <8 x double> %r
}

define <8 x double> @sqrt_pd_512(<8 x double> %a) {
  %r = call <8 x double> @llvm.x86.avx512.sqrt.pd.512(<8 x double> %a, i32 4)
  ret <8 x double> %r
}

define <8 x i32> @gather_qpi_512(<8 x i32> %a, ptr %b, <8 x i64> %c, i8 %d) {
  %r = call <8 x i32> @llvm.x86.avx512.gather.qpi.512(<8 x i32> %a, ptr %b, <8 x i64> %c, i8 %d, i32 4)
  ret <8 x i32> %r
}

declare <8 x double> @llvm.x86.avx512.rcp14.pd.512(<8 x double>, <8 x double>, i8)
declare <8 x double> @llvm.x86.avx512.sqrt.pd.512(<8 x double>, i32)
declare <8 x i32> @llvm.x86.avx512.gather.qpi.512(<8 x i32>, ptr, <8 x i64>, i8, i32)
