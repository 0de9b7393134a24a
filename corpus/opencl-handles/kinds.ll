target triple = "spir64-unknown-unknown"
%opencl.image2d_array_msaa_depth_ro_t = type opaque
%opencl.image1d_buffer_rw_t = type opaque
%opencl.image3d_wo_t.7 = type opaque
%opencl.sampler_t = type opaque
%opencl.pipe_wo_t = type opaque
%opencl.clk_event_t = type opaque
%opencl.intel_sub_group_avc_mce_payload_t = type opaque
%spirv.SampledImage._float_1_1_0_0_0_0_0 = type opaque
%spirv.Pipe._0 = type opaque
%opencl.block = type opaque

declare void @images(%opencl.image2d_array_msaa_depth_ro_t addrspace(1)*, %opencl.image1d_buffer_rw_t addrspace(1)*, %opencl.image3d_wo_t.7 addrspace(1)*)
declare void @others(%opencl.sampler_t addrspace(2)*, %opencl.pipe_wo_t addrspace(1)*, %opencl.clk_event_t*, %opencl.intel_sub_group_avc_mce_payload_t*)
declare void @friendly(%spirv.SampledImage._float_1_1_0_0_0_0_0 addrspace(1)*, %spirv.Pipe._0 addrspace(1)*, %opencl.block*)
