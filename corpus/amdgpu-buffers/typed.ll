declare float @llvm.amdgcn.tbuffer.load.f32(<4 x i32>, i32, i32, i32, i32, i32, i32, i1, i1)
declare void @llvm.amdgcn.tbuffer.store.f32(float, <4 x i32>, i32, i32, i32, i32, i32, i32, i1, i1)

define void @f(<4 x i32> %a, i32 %b, float %c) {
  %r0 = call float @llvm.amdgcn.tbuffer.load.f32(<4 x i32> %a, i32 0, i32 %b, i32 3, i32 0, i32 14, i32 4, i1 true, i1 false)
  call void @llvm.amdgcn.tbuffer.store.f32(float %c, <4 x i32> %a, i32 %b, i32 %b, i32 3, i32 52, i32 1, i32 2, i1 false, i1 true)
  ret void
}
