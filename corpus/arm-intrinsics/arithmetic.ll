%pair = type { <4 x i16>, <4 x i16> }

define <8 x i16> @vmovlu_v8i16(<8 x i8> %a) {
  %r = call <8 x i16> @llvm.arm.neon.vmovlu.v8i16(<8 x i8> %a)
  ret <8 x i16> %r
}

define <8 x i8> @vmovn_v8i8(<8 x i16> %a) {
  %r = call <8 x i8> @llvm.arm.neon.vmovn.v8i8(<8 x i16> %a)
  ret <8 x i8> %r
}

define <4 x i32> @vsubls_v4i32(<4 x i16> %a, <4 x i16> %b) {
  %r = call <4 x i32> @llvm.arm.neon.vsubls.v4i32(<4 x i16> %a, <4 x i16> %b)
  ret <4 x i32> %r
}

define <4 x i32> @vaddwu_v4i32(<4 x i32> %a, <4 x i16> %b) {
  %r = call <4 x i32> @llvm.arm.neon.vaddwu.v4i32(<4 x i32> %a, <4 x i16> %b)
  ret <4 x i32> %r
}

define <2 x i64> @vmlsls_v2i64(<2 x i64> %a, <2 x i32> %b, <2 x i32> %c) {
  %r = call <2 x i64> @llvm.arm.neon.vmlsls.v2i64(<2 x i64> %a, <2 x i32> %b, <2 x i32> %c)
  ret <2 x i64> %r
}

define <8 x i16> @vabdls_v8i16(<8 x i8> %a, <8 x i8> %b) {
  %r = call <8 x i16> @llvm.arm.neon.vabdls.v8i16(<8 x i8> %a, <8 x i8> %b)
  ret <8 x i16> %r
}

define <8 x i8> @vabau_v8i8(<8 x i8> %a, <8 x i8> %b, <8 x i8> %c) {
  %r = call <8 x i8> @llvm.arm.neon.vabau.v8i8(<8 x i8> %a, <8 x i8> %b, <8 x i8> %c)
  ret <8 x i8> %r
}

define <8 x i16> @vabals_v8i16(<8 x i16> %a, <8 x i8> %b, <8 x i8> %c) {
  %r = call <8 x i16> @llvm.arm.neon.vabals.v8i16(<8 x i16> %a, <8 x i8> %b, <8 x i8> %c)
  ret <8 x i16> %r
}

define <2 x i32> @vaddhn_v2i32(<2 x i64> %a, <2 x i64> %b) {
  %r = call <2 x i32> @llvm.arm.neon.vaddhn.v2i32(<2 x i64> %a, <2 x i64> %b)
  ret <2 x i32> %r
}

define <4 x i32> @vqdmlsl_v4i32(<4 x i32> %a, <4 x i16> %b, <4 x i16> %c) {
  %r = call <4 x i32> @llvm.arm.neon.vqdmlsl.v4i32(<4 x i32> %a, <4 x i16> %b, <4 x i16> %c)
  ret <4 x i32> %r
}

define <2 x i64> @vshiftls_v2i64(<2 x i32> %a) {
  %r = call <2 x i64> @llvm.arm.neon.vshiftls.v2i64(<2 x i32> %a, <2 x i32> <i32 31, i32 31>)
  ret <2 x i64> %r
}

define <2 x i32> @vshiftn_v2i32(<2 x i64> %a) {
  %r = call <2 x i32> @llvm.arm.neon.vshiftn.v2i32(<2 x i64> %a, <2 x i64> <i64 -5, i64 -5>)
  ret <2 x i32> %r
}

define %pair @vzip_v4i16(<4 x i16> %a, <4 x i16> %b) {
  %r = call %pair @llvm.arm.neon.vzip.v4i16(<4 x i16> %a, <4 x i16> %b)
  ret %pair %r
}

declare <8 x i16> @llvm.arm.neon.vmovlu.v8i16(<8 x i8>)
declare <8 x i8> @llvm.arm.neon.vmovn.v8i8(<8 x i16>)
declare <4 x i32> @llvm.arm.neon.vsubls.v4i32(<4 x i16>, <4 x i16>)
declare <4 x i32> @llvm.arm.neon.vaddwu.v4i32(<4 x i32>, <4 x i16>)
declare <2 x i64> @llvm.arm.neon.vmlsls.v2i64(<2 x i64>, <2 x i32>, <2 x i32>)
declare <8 x i16> @llvm.arm.neon.vabdls.v8i16(<8 x i8>, <8 x i8>)
declare <8 x i8> @llvm.arm.neon.vabau.v8i8(<8 x i8>, <8 x i8>, <8 x i8>)
declare <8 x i16> @llvm.arm.neon.vabals.v8i16(<8 x i16>, <8 x i8>, <8 x i8>)
declare <2 x i32> @llvm.arm.neon.vaddhn.v2i32(<2 x i64>, <2 x i64>)
declare <4 x i32> @llvm.arm.neon.vqdmlsl.v4i32(<4 x i32>, <4 x i16>, <4 x i16>)
declare <2 x i64> @llvm.arm.neon.vshiftls.v2i64(<2 x i32>, <2 x i32>)
declare <2 x i32> @llvm.arm.neon.vshiftn.v2i32(<2 x i64>, <2 x i64>)
declare %pair @llvm.arm.neon.vzip.v4i16(<4 x i16>, <4 x i16>)
