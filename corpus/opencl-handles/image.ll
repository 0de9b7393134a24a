target triple = "spir64-unknown-unknown"
%opencl.sampler_t = type opaque
declare spir_func void @use(%opencl.sampler_t addrspace(2)*)
