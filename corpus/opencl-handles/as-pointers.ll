target triple = "spir64-unknown-unknown"
%opencl.queue_t = type opaque
%opencl.clk_event_t = type opaque
%opencl.image2d_t = type opaque
%opencl.image2d_ro_t = type opaque

declare void @write_imagef(%opencl.image2d_t addrspace(1)*)

define i1 @is_null(%opencl.queue_t* %queue, i8** %slot) {
  store %opencl.clk_event_t* inttoptr (i64 -1 to %opencl.clk_event_t*), %opencl.clk_event_t** undef
  store %opencl.image2d_ro_t addrspace(1)* null, %opencl.image2d_ro_t addrspace(1)** undef
  %null = icmp eq %opencl.queue_t* %queue, null
  ret i1 %null
}
