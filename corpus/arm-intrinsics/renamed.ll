define <2 x i32> @neon_vacged(<2 x float> %a, <2 x float> %b) {
  %r = call <2 x i32> @llvm.arm.neon.vacged(<2 x float> %a, <2 x float> %b)
  ret <2 x i32> %r
}

define <4 x i32> @neon_vacgtq(<4 x float> %a, <4 x float> %b) {
  %r = call <4 x i32> @llvm.arm.neon.vacgtq(<4 x float> %a, <4 x float> %b)
  ret <4 x i32> %r
}

define <16 x i8> @neon_aese_v16i8(<16 x i8> %a, <16 x i8> %b) {
  %r = call <16 x i8> @llvm.arm.neon.aese.v16i8(<16 x i8> %a, <16 x i8> %b)
  ret <16 x i8> %r
}

define <4 x i32> @neon_sha1c_v4i32(<4 x i32> %a, <4 x i32> %b, <4 x i32> %c) {
  %r = call <4 x i32> @llvm.arm.neon.sha1c.v4i32(<4 x i32> %a, <4 x i32> %b, <4 x i32> %c)
  ret <4 x i32> %r
}

define <4 x i32> @neon_sha1h_v4i32(<4 x i32> %a) {
  %r = call <4 x i32> @llvm.arm.neon.sha1h.v4i32(<4 x i32> %a)
  ret <4 x i32> %r
}

define i32 @mve_maxv_u_v16i8(i32 %a, <16 x i8> %b) {
  %r = call i32 @llvm.arm.mve.maxv.u.v16i8(i32 %a, <16 x i8> %b)
  ret i32 %r
}

declare <2 x i32> @llvm.arm.neon.vacged(<2 x float>, <2 x float>)
declare <4 x i32> @llvm.arm.neon.vacgtq(<4 x float>, <4 x float>)
declare <16 x i8> @llvm.arm.neon.aese.v16i8(<16 x i8>, <16 x i8>)
declare <4 x i32> @llvm.arm.neon.sha1c.v4i32(<4 x i32>, <4 x i32>, <4 x i32>)
declare <4 x i32> @llvm.arm.neon.sha1h.v4i32(<4 x i32>)
declare i32 @llvm.arm.mve.maxv.u.v16i8(i32, <16 x i8>)
