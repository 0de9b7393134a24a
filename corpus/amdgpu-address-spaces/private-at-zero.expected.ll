target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-i64:64-n32:64-A5"
target triple = "amdgcn--amdhsa"

%frame = type { ptr addrspace(5), ptr }
@table = addrspace(4) constant [2 x i32] [i32 1, i32 2]
@llvm.used = appending global [1 x ptr] [ptr @kernel], section "llvm.metadata"

define amdgpu_kernel void @kernel(ptr addrspace(1) %out) {
  %copy = alloca [2 x i32], align 4, addrspace(5)
  %bytes = bitcast ptr addrspace(5) %copy to ptr addrspace(5)
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %copy)
  call void @llvm.memcpy.p5.p4.i64(ptr addrspace(5) align 4 %bytes, ptr addrspace(4) align 4 @table, i64 8, i1 false)
  %flat = addrspacecast ptr addrspace(5) %copy to ptr
  %v = load i32, ptr %flat
  store i32 %v, ptr addrspace(1) %out
  ret void
}

declare void @llvm.lifetime.start.p5(ptr addrspace(5))
declare void @llvm.memcpy.p5.p4.i64(ptr addrspace(5), ptr addrspace(4), i64, i1)

!opencl.kernels = !{!0}
!0 = !{ptr @kernel}
