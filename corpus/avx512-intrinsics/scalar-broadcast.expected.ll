define <8 x i64> @pbroadcastq_i64_512(i64 %a) {
  %r.insertelement = insertelement <8 x i64> poison, i64 %a, i32 0
  %r = shufflevector <8 x i64> %r.insertelement, <8 x i64> poison, <8 x i32> zeroinitializer
  ret <8 x i64> %r
}

