
define void @f(<4 x i32> %a, i32 %b, float %c) {
  %r0 = call float @llvm.amdgcn.raw.tbuffer.load.f32(<4 x i32> %a, i32 %b, i32 3, i32 78, i32 1)
  %add = add i32 %b, 52
  call void @llvm.amdgcn.struct.tbuffer.store.f32(float %c, <4 x i32> %a, i32 %b, i32 %add, i32 3, i32 33, i32 2)
  ret void
}
declare float @llvm.amdgcn.raw.tbuffer.load.f32(<4 x i32>, i32, i32, i32, i32)
declare void @llvm.amdgcn.struct.tbuffer.store.f32(float, <4 x i32>, i32, i32, i32, i32, i32)
