define <8 x i64> @pbroadcastq_i64_512(i64 %a) {
  %r = call <8 x i64> @llvm.x86.avx512.pbroadcastq.i64.512(i64 %a)
  ret <8 x i64> %r
}

declare <8 x i64> @llvm.x86.avx512.pbroadcastq.i64.512(i64)
