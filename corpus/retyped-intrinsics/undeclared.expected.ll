define <4 x i32> @twice(<4 x i32> %v) {
  %one.bitcast = bitcast <4 x i32> %v to <16 x i8>
  %one.bitcast1 = bitcast <4 x i32> %v to <16 x i8>
  %one = call <4 x i32> @llvm.x86.avx512.vpdpbusd.128(<4 x i32> %v, <16 x i8> %one.bitcast, <16 x i8> %one.bitcast1)
  %two.bitcast = bitcast <4 x i32> %v to <16 x i8>
  %two.bitcast1 = bitcast <4 x i32> %v to <16 x i8>
  %two = call <4 x i32> @llvm.x86.avx512.vpdpbusd.128(<4 x i32> %one, <16 x i8> %two.bitcast, <16 x i8> %two.bitcast1)
  ret <4 x i32> %two
}
