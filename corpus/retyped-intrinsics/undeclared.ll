define <4 x i32> @twice(<4 x i32> %v) {
  %one = call <4 x i32> @llvm.x86.avx512.vpdpbusd.128(<4 x i32> %v, <4 x i32> %v, <4 x i32> %v)
  %two = call <4 x i32> @llvm.x86.avx512.vpdpbusd.128(<4 x i32> %one, <4 x i32> %v, <4 x i32> %v)
  ret <4 x i32> %two
}
