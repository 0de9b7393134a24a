declare float @llvm.experimental.vector.reduce.fadd.f32.f32.v2f32(float, <2 x float>)

define void @f(float %start, <2 x float> %v) {
  %ignored = call reassoc nnan ninf nsz arcp contract afn float @llvm.experimental.vector.reduce.fadd.f32.f32.v2f32(float %start, <2 x float> %v)
  %kept = call reassoc float @llvm.experimental.vector.reduce.fadd.f32.f32.v2f32(float %start, <2 x float> %v)
  ret void
}
