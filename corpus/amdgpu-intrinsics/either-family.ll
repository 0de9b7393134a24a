declare void @llvm.R600.store.swizzle(<4 x float>, i32, i32)
declare void @llvm.AMDGPU.barrier.local()

define void @f(<4 x float> %a) {
  call void @llvm.R600.store.swizzle(<4 x float> %a, i32 0, i32 1)
  call void @llvm.AMDGPU.barrier.local()
  ret void
}
