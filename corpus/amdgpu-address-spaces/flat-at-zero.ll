target datalayout = "e-p:64:64-p1:64:64-p2:64:64-p3:32:32-p4:32:32-p5:32:32-i64:64-A5"
target triple = "amdgcn-amd-amdhsa-amdgiz"
declare void @f(i8*, i8 addrspace(2)*, i8 addrspace(4)*, i8 addrspace(5)*)
