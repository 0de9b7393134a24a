target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-i64:64-n32:64-A5"
target triple = "amdgcn--amdhsa"
declare ptr addrspace(4) @llvm.amdgcn.dispatch.ptr()
define amdgpu_kernel void @k(ptr addrspace(1) %o) {
  %p = call ptr addrspace(4) @llvm.amdgcn.dispatch.ptr()
  %v = load i8, ptr addrspace(4) %p
  store i8 %v, ptr addrspace(1) %o
  ret void
}
