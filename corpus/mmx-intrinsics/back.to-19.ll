define <1 x i64> @f(<1 x i64> %a, <4 x i32> %v, <16 x i8> %bytes) {
  %sum = call <1 x i64> @llvm.x86.mmx.padd.b(<1 x i64> %a, <1 x i64> zeroinitializer)
  %dot = call <4 x i32> @llvm.x86.avx512.vpdpbusd.128(<4 x i32> %v, <16 x i8> %bytes, <16 x i8> %bytes)
  ret <1 x i64> %sum
}

declare <1 x i64> @llvm.x86.mmx.padd.b(<1 x i64>, <1 x i64>)
