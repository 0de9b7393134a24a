target triple = "amdgcn--"

declare void @llvm.amdgcn.s.barrier()
declare i32 @llvm.amdgcn.sbfe.i32(i32, i32, i32)
declare float @llvm.amdgcn.rsq.clamp.f32(float)
declare float @llvm.ldexp.f32.i32(float, i32)
declare <4 x i32> @llvm.amdgcn.image.bvh.intersect.ray.i32.v3f16(i32, float, <3 x float>, <3 x half>, <3 x half>, <4 x i32>)

define void @f(i32 %a, float %b, ptr addrspace(1) %c, <4 x float> %d, <4 x half> %e, <4 x i32> %f) {
  call void @llvm.amdgcn.s.barrier()
  call void @llvm.amdgcn.s.barrier()
  %r2 = call i32 @llvm.amdgcn.sbfe.i32(i32 %a, i32 8, i32 4)
  %r3 = call float @llvm.amdgcn.rsq.clamp.f32(float %b)
  %r4 = call float @llvm.ldexp.f32.i32(float %b, i32 %a)
  %r5.call = call float @llvm.maxnum.f32(float %b, float 0.0)
  %r5 = call float @llvm.minnum.f32(float %r5.call, float 1.0)
  %r6.call = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %r6 = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %r6.call)
  %r7 = atomicrmw usub_sat ptr addrspace(1) %c, i32 %a syncscope("agent") seq_cst
  %r8.shufflevector = shufflevector <4 x float> %d, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %r8.shufflevector1 = shufflevector <4 x half> %e, <4 x half> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %r8.shufflevector2 = shufflevector <4 x half> %e, <4 x half> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %r8 = call <4 x i32> @llvm.amdgcn.image.bvh.intersect.ray.i32.v3f16(i32 %a, float %b, <3 x float> %r8.shufflevector, <3 x half> %r8.shufflevector1, <3 x half> %r8.shufflevector2, <4 x i32> %f)
  ret void
}
declare float @llvm.maxnum.f32(float, float)
declare float @llvm.minnum.f32(float, float)
declare i32 @llvm.amdgcn.mbcnt.lo(i32, i32)
declare i32 @llvm.amdgcn.mbcnt.hi(i32, i32)
