target triple = "spir-unknown-unknown"
%opencl.image2d_t = type opaque
declare void @read_imagef(%opencl.image2d_t addrspace(1)*)
