target triple = "amdgcn-amd-amdhsa"
%opencl.sampler_t = type opaque
declare void @use(%opencl.sampler_t addrspace(4)*)
