declare <8 x i16> @llvm.x86.sse2.pmaxs.w(<8 x i16>, <8 x i16>)
declare i32 @llvm.x86.sse41.ptestz(<4 x float>, <4 x float>)
declare i32 @llvm.nvvm.popc.i(i32)

define void @f(<8 x i16> %v, <4 x float> %w) {
  %most = call <8 x i16> @llvm.x86.sse2.pmaxs.w(<8 x i16> %v, <8 x i16> %v)
  %zero = call i32 @llvm.x86.sse41.ptestz(<4 x float> %w, <4 x float> %w)
  %ones = call i32 @llvm.nvvm.popc.i(i32 %zero)
  ret void
}
