define <4 x float> @load_format_v4f32(<4 x i32> %a, i32 %b, i32 %c) {
  %r = call <4 x float> @llvm.amdgcn.buffer.load.format.v4f32(<4 x i32> %a, i32 %b, i32 %c, i1 true, i1 false)
  ret <4 x float> %r
}

define float @load_f32(<4 x i32> %a, i32 %b) {
  %r = call float @llvm.amdgcn.buffer.load.f32(<4 x i32> %a, i32 0, i32 %b, i1 false, i1 true)
  ret float %r
}

define void @store_v2f32(<2 x float> %a, <4 x i32> %b) {
  call void @llvm.amdgcn.buffer.store.v2f32(<2 x float> %a, <4 x i32> %b, i32 1, i32 16, i1 true, i1 true)
  ret void
}

define i32 @atomic_umax(i32 %a, <4 x i32> %b, i32 %c) {
  %r = call i32 @llvm.amdgcn.buffer.atomic.umax(i32 %a, <4 x i32> %b, i32 0, i32 %c, i1 true)
  ret i32 %r
}

define i32 @atomic_cmpswap(i32 %a, i32 %b, <4 x i32> %c, i32 %d, i32 %e) {
  %r = call i32 @llvm.amdgcn.buffer.atomic.cmpswap(i32 %a, i32 %b, <4 x i32> %c, i32 %d, i32 %e, i1 false)
  ret i32 %r
}

declare <4 x float> @llvm.amdgcn.buffer.load.format.v4f32(<4 x i32>, i32, i32, i1, i1)
declare float @llvm.amdgcn.buffer.load.f32(<4 x i32>, i32, i32, i1, i1)
declare void @llvm.amdgcn.buffer.store.v2f32(<2 x float>, <4 x i32>, i32, i32, i1, i1)
declare i32 @llvm.amdgcn.buffer.atomic.umax(i32, <4 x i32>, i32, i32, i1)
declare i32 @llvm.amdgcn.buffer.atomic.cmpswap(i32, i32, <4 x i32>, i32, i32, i1)
