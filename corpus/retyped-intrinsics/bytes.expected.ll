define <16 x i8> @vpkswss(<4 x i32> %a, <4 x i32> %b) {
  %r.call = call <8 x i16> @llvm.ppc.altivec.vpkswss(<4 x i32> %a, <4 x i32> %b)
  %r = bitcast <8 x i16> %r.call to <16 x i8>
  ret <16 x i8> %r
}

declare <8 x i16> @llvm.ppc.altivec.vpkswss(<4 x i32>, <4 x i32>)
