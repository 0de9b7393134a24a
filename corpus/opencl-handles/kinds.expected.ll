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

declare void @images(target("spirv.Image", void, 1, 1, 1, 1, 0, 0, 0), target("spirv.Image", void, 5, 0, 0, 0, 0, 0, 2), target("spirv.Image", void, 2, 0, 0, 0, 0, 0, 1))
declare void @others(target("spirv.Sampler"), target("spirv.Pipe", 1), target("spirv.DeviceEvent"), target("spirv.AvcMcePayloadINTEL"))
declare void @friendly(target("spirv.SampledImage", float, 1, 1, 0, 0, 0, 0, 0), target("spirv.Pipe", 0), ptr)
