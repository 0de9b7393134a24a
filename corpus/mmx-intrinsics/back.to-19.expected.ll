define <1 x i64> @f(<1 x i64> %a, <4 x i32> %v, <16 x i8> %bytes) {
  %sum.bitcast = bitcast <1 x i64> %a to x86_mmx
  %sum.bitcast1 = bitcast <1 x i64> zeroinitializer to x86_mmx
  %sum.call = call x86_mmx @llvm.x86.mmx.padd.b(x86_mmx %sum.bitcast, x86_mmx %sum.bitcast1)
  %sum = bitcast x86_mmx %sum.call to <1 x i64>
  %dot.bitcast = bitcast <16 x i8> %bytes to <4 x i32>
  %dot.bitcast1 = bitcast <16 x i8> %bytes to <4 x i32>
  %dot = call <4 x i32> @llvm.x86.avx512.vpdpbusd.128(<4 x i32> %v, <4 x i32> %dot.bitcast, <4 x i32> %dot.bitcast1)
  ret <1 x i64> %sum
}

declare x86_mmx @llvm.x86.mmx.padd.b(x86_mmx, x86_mmx)
