declare float @llvm.vector.reduce.fadd.v2f32(float, <2 x float>)

define void @f(float %start, <2 x float> %v) {
  %ignored = call reassoc nnan ninf nsz arcp contract afn float @llvm.vector.reduce.fadd.v2f32(float 0.000000e+00, <2 x float> %v)
  %kept = call reassoc float @llvm.vector.reduce.fadd.v2f32(float %start, <2 x float> %v)
  ret void
}
