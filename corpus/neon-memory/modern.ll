define <4 x float> @vld1_v4f32_p0(ptr %a) {
  %r = call <4 x float> @llvm.arm.neon.vld1.v4f32.p0(ptr %a, i32 4)
  ret <4 x float> %r
}

define void @vst1x2_p0_v8i8(ptr %a, <8 x i8> %b, <8 x i8> %c) {
  call void @llvm.arm.neon.vst1x2.p0.v8i8(ptr %a, <8 x i8> %b, <8 x i8> %c)
  ret void
}

declare <4 x float> @llvm.arm.neon.vld1.v4f32.p0(ptr, i32)
declare void @llvm.arm.neon.vst1x2.p0.v8i8(ptr, <8 x i8>, <8 x i8>)
