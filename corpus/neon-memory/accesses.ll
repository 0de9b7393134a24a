%pair = type { <4 x i16>, <4 x i16> }

define <4 x float> @vld1_v4f32(i8* %a) {
  %r = call <4 x float> @llvm.arm.neon.vld1.v4f32(i8* %a)
  ret <4 x float> %r
}

define <8 x i8> @vld1_v8i8(i8* %a) {
  %r = call <8 x i8> @llvm.arm.neon.vld1.v8i8(i8* %a, i32 8)
  ret <8 x i8> %r
}

define %pair @vld2_v4i16(i8* %a) {
  %r = call %pair @llvm.arm.neon.vld2.v4i16(i8* %a)
  ret %pair %r
}

define %pair @vld2lane_v4i16(i8* %a, <4 x i16> %b, <4 x i16> %c) {
  %r = call %pair @llvm.arm.neon.vld2lane.v4i16(i8* %a, <4 x i16> %b, <4 x i16> %c, i32 1)
  ret %pair %r
}

define void @vst1_v8i8(i8* %a, <8 x i8> %b) {
  tail call void @llvm.arm.neon.vst1.v8i8(i8* %a, <8 x i8> %b)
  ret void
}

define void @vst3_v2i32(i8* %a, <2 x i32> %b, <2 x i32> %c, <2 x i32> %d) {
  call void @llvm.arm.neon.vst3.v2i32(i8* %a, <2 x i32> %b, <2 x i32> %c, <2 x i32> %d, i32 8)
  ret void
}

define void @vst2lane_v4i16(i8* %a, <4 x i16> %b, <4 x i16> %c) {
  call void @llvm.arm.neon.vst2lane.v4i16(i8* %a, <4 x i16> %b, <4 x i16> %c, i32 3)
  ret void
}

declare <4 x float> @llvm.arm.neon.vld1.v4f32(i8*)
declare <8 x i8> @llvm.arm.neon.vld1.v8i8(i8*, i32)
declare %pair @llvm.arm.neon.vld2.v4i16(i8*)
declare %pair @llvm.arm.neon.vld2lane.v4i16(i8*, <4 x i16>, <4 x i16>, i32)
declare void @llvm.arm.neon.vst1.v8i8(i8*, <8 x i8>)
declare void @llvm.arm.neon.vst3.v2i32(i8*, <2 x i32>, <2 x i32>, <2 x i32>, i32)
declare void @llvm.arm.neon.vst2lane.v4i16(i8*, <4 x i16>, <4 x i16>, i32)
