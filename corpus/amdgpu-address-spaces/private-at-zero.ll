target datalayout = "e-p:32:32-p1:64:64-p2:64:64-p3:32:32-p4:64:64-p5:32:32-i64:64-n32:64"
target triple = "amdgcn--amdhsa"

%frame = type { i32*, i32 addrspace(4)* }
@table = addrspace(2) constant [2 x i32] [i32 1, i32 2]
@llvm.used = appending global [1 x i8*] [i8* bitcast (void (i32 addrspace(1)*)* @kernel to i8*)], section "llvm.metadata"

define amdgpu_kernel void @kernel(i32 addrspace(1)* %out) {
  %copy = alloca [2 x i32], align 4
  %bytes = bitcast [2 x i32]* %copy to i8*
  call void @llvm.lifetime.start.p0i8(i64 8, i8* %bytes)
  call void @llvm.memcpy.p0i8.p2i8.i64(i8* %bytes, i8 addrspace(2)* bitcast ([2 x i32] addrspace(2)* @table to i8 addrspace(2)*), i64 8, i32 4, i1 false)
  %flat = addrspacecast [2 x i32]* %copy to i32 addrspace(4)*
  %v = load i32, i32 addrspace(4)* %flat
  store i32 %v, i32 addrspace(1)* %out
  ret void
}

declare void @llvm.lifetime.start.p0i8(i64, i8*)
declare void @llvm.memcpy.p0i8.p2i8.i64(i8*, i8 addrspace(2)*, i64, i32, i1)

!opencl.kernels = !{!0}
!0 = !{void (i32 addrspace(1)*)* @kernel}
