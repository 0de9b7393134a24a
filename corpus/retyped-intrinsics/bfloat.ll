declare i32 @llvm.nvvm.ff2bf16x2.rn(float, float)
declare i16 @llvm.nvvm.f2bf16.rz.relu(float)

define void @f(float %x) {
  %pair = call i32 @llvm.nvvm.ff2bf16x2.rn(float %x, float %x)
  %one = call i16 @llvm.nvvm.f2bf16.rz.relu(float %x)
  ret void
}
