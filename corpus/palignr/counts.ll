define <1 x i64> @palign_r(<1 x i64> %a, <1 x i64> %b) {
  %r = call <1 x i64> @llvm.x86.ssse3.palign.r(<1 x i64> %a, <1 x i64> %b, i16 3)
  ret <1 x i64> %r
}

define <2 x i64> @palign_r_128(<2 x i64> %a, <2 x i64> %b) {
  %r = call <2 x i64> @llvm.x86.ssse3.palign.r.128(<2 x i64> %a, <2 x i64> %b, i8 16)
  ret <2 x i64> %r
}

define <2 x i64> @palign_r_128_2(<2 x i64> %a, <2 x i64> %b) {
  %r = call <2 x i64> @llvm.x86.ssse3.palign.r.128(<2 x i64> %a, <2 x i64> %b, i8 20)
  ret <2 x i64> %r
}

define <2 x i64> @palign_r_128_3(<2 x i64> %a, <2 x i64> %b) {
  %r = call <2 x i64> @llvm.x86.ssse3.palign.r.128(<2 x i64> %a, <2 x i64> %b, i8 -128)
  ret <2 x i64> %r
}

declare <1 x i64> @llvm.x86.ssse3.palign.r(<1 x i64>, <1 x i64>, i16)
declare <2 x i64> @llvm.x86.ssse3.palign.r.128(<2 x i64>, <2 x i64>, i8)
