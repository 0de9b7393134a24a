target triple = "spir-unknown-unknown"
%opencl.image2d_t = type opaque
declare void @read_imagef(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0))
