define <8 x i16> @vpkswss(<4 x i32> %a, <4 x i32> %b) {
  %r = call <8 x i16> @llvm.ppc.altivec.vpkswss(<4 x i32> %a, <4 x i32> %b)
  ret <8 x i16> %r
}

declare <8 x i16> @llvm.ppc.altivec.vpkswss(<4 x i32>, <4 x i32>)
