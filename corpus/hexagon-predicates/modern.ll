declare <64 x i1> @llvm.hexagon.V6.veqw(<16 x i32>, <16 x i32>)

define void @f(<16 x i32> %a) {
  %r0 = call <64 x i1> @llvm.hexagon.V6.veqw(<16 x i32> %a, <16 x i32> %a)
  ret void
}
