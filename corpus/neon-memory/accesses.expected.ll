%pair = type { <4 x i16>, <4 x i16> }

define <4 x float> @vld1_v4f32(ptr %a) {
  %r = call <4 x float> @llvm.arm.neon.vld1.v4f32.p0(ptr %a, i32 1)
  ret <4 x float> %r
}

define <8 x i8> @vld1_v8i8(ptr %a) {
  %r = call <8 x i8> @llvm.arm.neon.vld1.v8i8.p0(ptr %a, i32 8)
  ret <8 x i8> %r
}

define %pair @vld2_v4i16(ptr %a) {
  %r.call = call { <4 x i16>, <4 x i16> } @llvm.arm.neon.vld2.v4i16.p0(ptr %a, i32 1)
  %r.extractvalue = extractvalue { <4 x i16>, <4 x i16> } %r.call, 0
  %r.insertvalue = insertvalue %pair poison, <4 x i16> %r.extractvalue, 0
  %r.extractvalue1 = extractvalue { <4 x i16>, <4 x i16> } %r.call, 1
  %r = insertvalue %pair %r.insertvalue, <4 x i16> %r.extractvalue1, 1
  ret %pair %r
}

define %pair @vld2lane_v4i16(ptr %a, <4 x i16> %b, <4 x i16> %c) {
  %r.call = call { <4 x i16>, <4 x i16> } @llvm.arm.neon.vld2lane.v4i16.p0(ptr %a, <4 x i16> %b, <4 x i16> %c, i32 1, i32 1)
  %r.extractvalue = extractvalue { <4 x i16>, <4 x i16> } %r.call, 0
  %r.insertvalue = insertvalue %pair poison, <4 x i16> %r.extractvalue, 0
  %r.extractvalue1 = extractvalue { <4 x i16>, <4 x i16> } %r.call, 1
  %r = insertvalue %pair %r.insertvalue, <4 x i16> %r.extractvalue1, 1
  ret %pair %r
}

define void @vst1_v8i8(ptr %a, <8 x i8> %b) {
  tail call void @llvm.arm.neon.vst1.p0.v8i8(ptr %a, <8 x i8> %b, i32 1)
  ret void
}

define void @vst3_v2i32(ptr %a, <2 x i32> %b, <2 x i32> %c, <2 x i32> %d) {
  call void @llvm.arm.neon.vst3.p0.v2i32(ptr %a, <2 x i32> %b, <2 x i32> %c, <2 x i32> %d, i32 8)
  ret void
}

define void @vst2lane_v4i16(ptr %a, <4 x i16> %b, <4 x i16> %c) {
  call void @llvm.arm.neon.vst2lane.p0.v4i16(ptr %a, <4 x i16> %b, <4 x i16> %c, i32 3, i32 1)
  ret void
}

declare <4 x float> @llvm.arm.neon.vld1.v4f32.p0(ptr, i32)
declare <8 x i8> @llvm.arm.neon.vld1.v8i8.p0(ptr, i32)
declare { <4 x i16>, <4 x i16> } @llvm.arm.neon.vld2.v4i16.p0(ptr, i32)
declare { <4 x i16>, <4 x i16> } @llvm.arm.neon.vld2lane.v4i16.p0(ptr, <4 x i16>, <4 x i16>, i32, i32)
declare void @llvm.arm.neon.vst1.p0.v8i8(ptr, <8 x i8>, i32)
declare void @llvm.arm.neon.vst3.p0.v2i32(ptr, <2 x i32>, <2 x i32>, <2 x i32>, i32)
declare void @llvm.arm.neon.vst2lane.p0.v4i16(ptr, <4 x i16>, <4 x i16>, i32, i32)
