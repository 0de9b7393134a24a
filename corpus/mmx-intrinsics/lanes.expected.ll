define <1 x i64> @mmx_cvtsi32_si64(i32 %a) {
  %r.zext = zext i32 %a to i64
  %r = bitcast i64 %r.zext to <1 x i64>
  ret <1 x i64> %r
}

define i32 @mmx_cvtsi64_si32(<1 x i64> %a) {
  %r.bitcast = bitcast <1 x i64> %a to i64
  %r = trunc i64 %r.bitcast to i32
  ret i32 %r
}

define <1 x i64> @mmx_vec_init_d(i32 %a, i32 %b) {
  %r.insertelement = insertelement <2 x i32> poison, i32 %a, i32 0
  %r.insertelement1 = insertelement <2 x i32> %r.insertelement, i32 %b, i32 1
  %r = bitcast <2 x i32> %r.insertelement1 to <1 x i64>
  ret <1 x i64> %r
}

define i32 @mmx_vec_ext_d(<1 x i64> %a) {
  %r.bitcast = bitcast <1 x i64> %a to <2 x i32>
  %r = extractelement <2 x i32> %r.bitcast, i32 1
  ret i32 %r
}

