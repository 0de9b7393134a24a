target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-i64:64-A5"
target triple = "amdgcn-amd-amdhsa-amdgiz"
declare void @f(ptr, ptr addrspace(4), ptr addrspace(2), ptr addrspace(5))
