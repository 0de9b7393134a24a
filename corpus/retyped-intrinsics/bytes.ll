define <16 x i8> @vpkswss(<4 x i32> %a, <4 x i32> %b) {
  %r = call <16 x i8> @llvm.ppc.altivec.vpkswss(<4 x i32> %a, <4 x i32> %b)
  ret <16 x i8> %r
}

declare <16 x i8> @llvm.ppc.altivec.vpkswss(<4 x i32>, <4 x i32>)
