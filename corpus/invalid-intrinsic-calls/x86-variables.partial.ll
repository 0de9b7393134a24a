define <4 x double> @f(<4 x float> %v, <4 x double> %w, i32 %mode, i8 %halves) {
  %rounded = call <4 x float> @llvm.x86.sse41.round.ps(<4 x float> %v, i32 %mode)
  %mixed = call <4 x double> @llvm.x86.avx.vperm2f128.pd.256(<4 x double> %w, <4 x double> %w, i8 %halves)
  ret <4 x double> %mixed
}

declare <4 x float> @llvm.x86.sse41.round.ps(<4 x float>, i32)
declare <4 x double> @llvm.x86.avx.vperm2f128.pd.256(<4 x double>, <4 x double>, i8)
