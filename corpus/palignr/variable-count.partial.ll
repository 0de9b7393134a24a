define <1 x i64> @palign_r(<1 x i64> %a, <1 x i64> %b, i8 %c) {
  %r = call <1 x i64> @llvm.x86.ssse3.palign.r(<1 x i64> %a, <1 x i64> %b, i8 %c)
  ret <1 x i64> %r
}

declare <1 x i64> @llvm.x86.ssse3.palign.r(<1 x i64>, <1 x i64>, i8)
