target datalayout = "e-p:64:64-p3:32:32"

declare i32 @llvm.ctlz.i32(i32, i1)
declare void @llvm.memset.p0i8.i64(i8*, i8, i64, i32, i1)
declare void @llvm.prefetch(i8*, i32, i32, i32)
declare <4 x float> @llvm.x86.sse41.round.ps(<4 x float>, i32)
declare i8* @llvm.ptrmask.p0i8.i32(i8*, i32)
declare i8 addrspace(3)* @llvm.ptrmask.p3i8.i64(i8 addrspace(3)*, i64)

define void @f(i8* %p, i8 addrspace(3)* %q, i32 %x, i1 %flag, <4 x float> %v) {
  %zeros = call i32 @llvm.ctlz.i32(i32 %x, i1 %flag)
  call void @llvm.memset.p0i8.i64(i8* %p, i8 0, i64 1, i32 1, i1 %flag)
  call void @llvm.prefetch(i8* %p, i32 %x, i32 1, i32 2)
  %rounded = call <4 x float> @llvm.x86.sse41.round.ps(<4 x float> %v, i32 undef)
  %wider = call i8* @llvm.ptrmask.p0i8.i32(i8* %p, i32 %x)
  %narrower = call i8 addrspace(3)* @llvm.ptrmask.p3i8.i64(i8 addrspace(3)* %q, i64 -8)
  ret void
}
