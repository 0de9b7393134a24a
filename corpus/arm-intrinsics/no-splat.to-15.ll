define <2 x i32> @vsubhn_v2i32(<2 x i64> %a, <2 x i64> %b) {
  %r = call <2 x i32> @llvm.arm.neon.vsubhn.v2i32(<2 x i64> %a, <2 x i64> %b)
  ret <2 x i32> %r
}

declare <2 x i32> @llvm.arm.neon.vsubhn.v2i32(<2 x i64>, <2 x i64>)
