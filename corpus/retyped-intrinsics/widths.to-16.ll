declare <16 x i8> @llvm.s390.vaq(<16 x i8>, <16 x i8>)

define void @f(<16 x i8> %a) {
  %r0 = call <16 x i8> @llvm.s390.vaq(<16 x i8> %a, <16 x i8> %a)
  ret void
}
