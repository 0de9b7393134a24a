declare float @llvm.vector.reduce.fadd.v2f32(float, <2 x float>)
declare <2 x float> @llvm.experimental.vector.reverse.v2f32(<2 x float>)
declare <2 x float> @llvm.experimental.vector.splice.v2f32(<2 x float>, <2 x float>, i32)

define void @f(float %start, <2 x float> %v) {
  %ordered = call float @llvm.vector.reduce.fadd.v2f32(float %start, <2 x float> %v)
  %ignored = call fast float @llvm.vector.reduce.fadd.v2f32(float 0.000000e+00, <2 x float> %v)
  %counted = call fast float @llvm.vector.reduce.fadd.v2f32(float %start, <2 x float> %v)
  %back = call <2 x float> @llvm.experimental.vector.reverse.v2f32(<2 x float> %v)
  %joined = call <2 x float> @llvm.experimental.vector.splice.v2f32(<2 x float> %v, <2 x float> %back, i32 -1)
  ret void
}
