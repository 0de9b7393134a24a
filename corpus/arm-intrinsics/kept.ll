define <8 x i16> @vmulls_v8i16(<8 x i8> %a, <8 x i8> %b) {
  %r = call <8 x i16> @llvm.arm.neon.vmulls.v8i16(<8 x i8> %a, <8 x i8> %b)
  ret <8 x i16> %r
}

define <8 x i8> @vqadds_v8i8(<8 x i8> %a, <8 x i8> %b) {
  %r = call <8 x i8> @llvm.arm.neon.vqadds.v8i8(<8 x i8> %a, <8 x i8> %b)
  ret <8 x i8> %r
}

define i32 @sha1h(i32 %a) {
  %r = call i32 @llvm.arm.neon.sha1h(i32 %a)
  ret i32 %r
}

declare <8 x i16> @llvm.arm.neon.vmulls.v8i16(<8 x i8>, <8 x i8>)
declare <8 x i8> @llvm.arm.neon.vqadds.v8i8(<8 x i8>, <8 x i8>)
declare i32 @llvm.arm.neon.sha1h(i32)
