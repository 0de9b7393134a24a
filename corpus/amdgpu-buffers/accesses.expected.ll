define <4 x float> @load_format_v4f32(<4 x i32> %a, i32 %b, i32 %c) {
  %r = call <4 x float> @llvm.amdgcn.struct.buffer.load.format.v4f32(<4 x i32> %a, i32 %b, i32 %c, i32 0, i32 1)
  ret <4 x float> %r
}

define float @load_f32(<4 x i32> %a, i32 %b) {
  %r = call float @llvm.amdgcn.raw.buffer.load.f32(<4 x i32> %a, i32 %b, i32 0, i32 2)
  ret float %r
}

define void @store_v2f32(<2 x float> %a, <4 x i32> %b) {
  call void @llvm.amdgcn.struct.buffer.store.v2f32(<2 x float> %a, <4 x i32> %b, i32 1, i32 16, i32 0, i32 3)
  ret void
}

define i32 @atomic_umax(i32 %a, <4 x i32> %b, i32 %c) {
  %r = call i32 @llvm.amdgcn.raw.buffer.atomic.umax.i32(i32 %a, <4 x i32> %b, i32 %c, i32 0, i32 2)
  ret i32 %r
}

define i32 @atomic_cmpswap(i32 %a, i32 %b, <4 x i32> %c, i32 %d, i32 %e) {
  %r = call i32 @llvm.amdgcn.struct.buffer.atomic.cmpswap.i32(i32 %a, i32 %b, <4 x i32> %c, i32 %d, i32 %e, i32 0, i32 0)
  ret i32 %r
}

declare <4 x float> @llvm.amdgcn.struct.buffer.load.format.v4f32(<4 x i32>, i32, i32, i32, i32)
declare float @llvm.amdgcn.raw.buffer.load.f32(<4 x i32>, i32, i32, i32)
declare void @llvm.amdgcn.struct.buffer.store.v2f32(<2 x float>, <4 x i32>, i32, i32, i32, i32)
declare i32 @llvm.amdgcn.raw.buffer.atomic.umax.i32(i32, <4 x i32>, i32, i32, i32)
declare i32 @llvm.amdgcn.struct.buffer.atomic.cmpswap.i32(i32, i32, <4 x i32>, i32, i32, i32, i32)
