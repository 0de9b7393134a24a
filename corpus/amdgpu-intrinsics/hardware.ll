target triple = "amdgcn--"

declare void @llvm.AMDGPU.barrier.local()
declare void @llvm.AMDGPU.barrier.global()
declare i32 @llvm.AMDGPU.bfe.i32(i32, i32, i32)
declare float @llvm.AMDGPU.rsq.clamped.f32(float)
declare float @llvm.AMDGPU.ldexp.f32(float, i32)
declare float @llvm.AMDIL.clamp.(float, float, float)
declare i32 @llvm.SI.tid()
declare i32 @llvm.amdgcn.global.atomic.csub.p1i32(i32 addrspace(1)*, i32)
declare <4 x i32> @llvm.amdgcn.image.bvh.intersect.ray.i32.v4f16(i32, float, <4 x float>, <4 x half>, <4 x half>, <4 x i32>)

define void @f(i32 %a, float %b, i32 addrspace(1)* %c, <4 x float> %d, <4 x half> %e, <4 x i32> %f) {
  call void @llvm.AMDGPU.barrier.local()
  call void @llvm.AMDGPU.barrier.global()
  %r2 = call i32 @llvm.AMDGPU.bfe.i32(i32 %a, i32 8, i32 4)
  %r3 = call float @llvm.AMDGPU.rsq.clamped.f32(float %b)
  %r4 = call float @llvm.AMDGPU.ldexp.f32(float %b, i32 %a)
  %r5 = call float @llvm.AMDIL.clamp.(float %b, float 0.0, float 1.0)
  %r6 = call i32 @llvm.SI.tid()
  %r7 = call i32 @llvm.amdgcn.global.atomic.csub.p1i32(i32 addrspace(1)* %c, i32 %a)
  %r8 = call <4 x i32> @llvm.amdgcn.image.bvh.intersect.ray.i32.v4f16(i32 %a, float %b, <4 x float> %d, <4 x half> %e, <4 x half> %e, <4 x i32> %f)
  ret void
}
