%pair = type { <4 x i16>, <4 x i16> }

define <8 x i16> @vmovlu_v8i16(<8 x i8> %a) {
  %r = zext <8 x i8> %a to <8 x i16>
  ret <8 x i16> %r
}

define <8 x i8> @vmovn_v8i8(<8 x i16> %a) {
  %r = trunc <8 x i16> %a to <8 x i8>
  ret <8 x i8> %r
}

define <4 x i32> @vsubls_v4i32(<4 x i16> %a, <4 x i16> %b) {
  %r.sext = sext <4 x i16> %a to <4 x i32>
  %r.sext1 = sext <4 x i16> %b to <4 x i32>
  %r = sub <4 x i32> %r.sext, %r.sext1
  ret <4 x i32> %r
}

define <4 x i32> @vaddwu_v4i32(<4 x i32> %a, <4 x i16> %b) {
  %r.zext = zext <4 x i16> %b to <4 x i32>
  %r = add <4 x i32> %a, %r.zext
  ret <4 x i32> %r
}

define <2 x i64> @vmlsls_v2i64(<2 x i64> %a, <2 x i32> %b, <2 x i32> %c) {
  %r.sext = sext <2 x i32> %b to <2 x i64>
  %r.sext1 = sext <2 x i32> %c to <2 x i64>
  %r.mul = mul <2 x i64> %r.sext, %r.sext1
  %r = sub <2 x i64> %a, %r.mul
  ret <2 x i64> %r
}

define <8 x i16> @vabdls_v8i16(<8 x i8> %a, <8 x i8> %b) {
  %r.call = call <8 x i8> @llvm.arm.neon.vabds.v8i8(<8 x i8> %a, <8 x i8> %b)
  %r = zext <8 x i8> %r.call to <8 x i16>
  ret <8 x i16> %r
}

define <8 x i8> @vabau_v8i8(<8 x i8> %a, <8 x i8> %b, <8 x i8> %c) {
  %r.call = call <8 x i8> @llvm.arm.neon.vabdu.v8i8(<8 x i8> %b, <8 x i8> %c)
  %r = add <8 x i8> %a, %r.call
  ret <8 x i8> %r
}

define <8 x i16> @vabals_v8i16(<8 x i16> %a, <8 x i8> %b, <8 x i8> %c) {
  %r.call = call <8 x i8> @llvm.arm.neon.vabds.v8i8(<8 x i8> %b, <8 x i8> %c)
  %r.zext = zext <8 x i8> %r.call to <8 x i16>
  %r = add <8 x i16> %a, %r.zext
  ret <8 x i16> %r
}

define <2 x i32> @vaddhn_v2i32(<2 x i64> %a, <2 x i64> %b) {
  %r.add = add <2 x i64> %a, %b
  %r.lshr = lshr <2 x i64> %r.add, splat (i64 32)
  %r = trunc <2 x i64> %r.lshr to <2 x i32>
  ret <2 x i32> %r
}

define <4 x i32> @vqdmlsl_v4i32(<4 x i32> %a, <4 x i16> %b, <4 x i16> %c) {
  %r.call = call <4 x i32> @llvm.arm.neon.vqdmull.v4i32(<4 x i16> %b, <4 x i16> %c)
  %r = call <4 x i32> @llvm.ssub.sat.v4i32(<4 x i32> %a, <4 x i32> %r.call)
  ret <4 x i32> %r
}

define <2 x i64> @vshiftls_v2i64(<2 x i32> %a) {
  %r.sext = sext <2 x i32> %a to <2 x i64>
  %r.sext1 = sext <2 x i32> <i32 31, i32 31> to <2 x i64>
  %r = shl <2 x i64> %r.sext, %r.sext1
  ret <2 x i64> %r
}

define <2 x i32> @vshiftn_v2i32(<2 x i64> %a) {
  %r.sub = sub <2 x i64> zeroinitializer, <i64 -5, i64 -5>
  %r.lshr = lshr <2 x i64> %a, %r.sub
  %r = trunc <2 x i64> %r.lshr to <2 x i32>
  ret <2 x i32> %r
}

define %pair @vzip_v4i16(<4 x i16> %a, <4 x i16> %b) {
  %r.shufflevector = shufflevector <4 x i16> %a, <4 x i16> %b, <4 x i32> <i32 0, i32 4, i32 1, i32 5>
  %r.insertvalue = insertvalue %pair poison, <4 x i16> %r.shufflevector, 0
  %r.shufflevector1 = shufflevector <4 x i16> %a, <4 x i16> %b, <4 x i32> <i32 2, i32 6, i32 3, i32 7>
  %r = insertvalue %pair %r.insertvalue, <4 x i16> %r.shufflevector1, 1
  ret %pair %r
}

declare <8 x i8> @llvm.arm.neon.vabds.v8i8(<8 x i8>, <8 x i8>)
declare <8 x i8> @llvm.arm.neon.vabdu.v8i8(<8 x i8>, <8 x i8>)
declare <4 x i32> @llvm.arm.neon.vqdmull.v4i32(<4 x i16>, <4 x i16>)
declare <4 x i32> @llvm.ssub.sat.v4i32(<4 x i32>, <4 x i32>)
