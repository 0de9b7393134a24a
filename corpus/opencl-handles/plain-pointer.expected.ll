target triple = "amdgcn-amd-amdhsa"
%opencl.sampler_t = type opaque
declare void @use(ptr addrspace(4))
