declare <2 x bfloat> @llvm.nvvm.ff2bf16x2.rn(float, float)
declare bfloat @llvm.nvvm.f2bf16.rz.relu(float)

define void @f(float %x) {
  %pair.call = call <2 x bfloat> @llvm.nvvm.ff2bf16x2.rn(float %x, float %x)
  %pair = bitcast <2 x bfloat> %pair.call to i32
  %one.call = call bfloat @llvm.nvvm.f2bf16.rz.relu(float %x)
  %one = bitcast bfloat %one.call to i16
  ret void
}
