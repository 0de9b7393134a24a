define <1 x i64> @palign_r(<1 x i64> %a, <1 x i64> %b) {
  %r.bitcast = bitcast <1 x i64> %b to <8 x i8>
  %r.bitcast1 = bitcast <1 x i64> %a to <8 x i8>
  %r.shufflevector = shufflevector <8 x i8> %r.bitcast, <8 x i8> %r.bitcast1, <8 x i32> <i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10>
  %r = bitcast <8 x i8> %r.shufflevector to <1 x i64>
  ret <1 x i64> %r
}

define <2 x i64> @palign_r_128(<2 x i64> %a, <2 x i64> %b) {
  %r.bitcast = bitcast <2 x i64> %b to <16 x i8>
  %r.bitcast1 = bitcast <2 x i64> %a to <16 x i8>
  %r.shufflevector = shufflevector <16 x i8> %r.bitcast, <16 x i8> %r.bitcast1, <16 x i32> <i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
  %r = bitcast <16 x i8> %r.shufflevector to <2 x i64>
  ret <2 x i64> %r
}

define <2 x i64> @palign_r_128_2(<2 x i64> %a, <2 x i64> %b) {
  %r.bitcast = bitcast <2 x i64> %a to <16 x i8>
  %r.shufflevector = shufflevector <16 x i8> %r.bitcast, <16 x i8> zeroinitializer, <16 x i32> <i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19>
  %r = bitcast <16 x i8> %r.shufflevector to <2 x i64>
  ret <2 x i64> %r
}

define <2 x i64> @palign_r_128_3(<2 x i64> %a, <2 x i64> %b) {
  %r = bitcast <2 x i64> zeroinitializer to <2 x i64>
  ret <2 x i64> %r
}

