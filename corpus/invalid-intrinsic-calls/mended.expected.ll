target datalayout = "e-p:64:64-p3:32:32"

declare i32 @llvm.ctlz.i32(i32, i1)
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
declare void @llvm.prefetch.p0(ptr, i32, i32, i32)
declare <4 x float> @llvm.x86.sse41.round.ps(<4 x float>, i32)
declare ptr @llvm.ptrmask.p0.i64(ptr, i64)
declare ptr addrspace(3) @llvm.ptrmask.p3.i32(ptr addrspace(3), i32)

define void @f(ptr %p, ptr addrspace(3) %q, i32 %x, i1 %flag, <4 x float> %v) {
  %zeros = call i32 @llvm.ctlz.i32(i32 %x, i1 false)
  call void @llvm.memset.p0.i64(ptr align 1 %p, i8 0, i64 1, i1 true)
  call void @llvm.prefetch.p0(ptr %p, i32 0, i32 1, i32 1)
  %rounded = call <4 x float> @llvm.x86.sse41.round.ps(<4 x float> %v, i32 0)
  %wider.zext = zext i32 %x to i64
  %wider = call ptr @llvm.ptrmask.p0.i64(ptr %p, i64 %wider.zext)
  %narrower = call ptr addrspace(3) @llvm.ptrmask.p3.i32(ptr addrspace(3) %q, i32 -8)
  ret void
}
