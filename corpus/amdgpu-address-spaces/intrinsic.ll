target datalayout = "e-p:32:32-p1:64:64-p2:64:64-p3:32:32-p4:64:64-p5:32:32-i64:64-n32:64"
target triple = "amdgcn--amdhsa"
declare i8 addrspace(2)* @llvm.amdgcn.dispatch.ptr()
define amdgpu_kernel void @k(i8 addrspace(1)* %o) {
  %p = call i8 addrspace(2)* @llvm.amdgcn.dispatch.ptr()
  %v = load i8, i8 addrspace(2)* %p
  store i8 %v, i8 addrspace(1)* %o
  ret void
}
