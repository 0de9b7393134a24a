target datalayout = "e-p:32:32-p1:64:64-p2:64:64"
target triple = "amdgcn--amdhsa"
declare void @f(ptr addrspace(4))
