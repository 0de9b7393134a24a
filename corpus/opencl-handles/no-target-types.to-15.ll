target triple = "spir-unknown-unknown"
%opencl.event_t = type opaque
declare void @wait(%opencl.event_t*)
