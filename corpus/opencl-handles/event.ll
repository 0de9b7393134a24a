target triple = "spir-unknown-unknown"
%opencl.event_t = type opaque
declare void @_Z4wait9ocl_event(%opencl.event_t*)
