declare <512 x i1> @llvm.hexagon.V6.veqw(<16 x i32>, <16 x i32>)
declare <512 x i1> @llvm.hexagon.V6.vandvrt(<16 x i32>, i32)
declare <32 x i32> @llvm.hexagon.V6.vmux.128B(<1024 x i1>, <32 x i32>, <32 x i32>)

define void @f(<16 x i32> %a, <1024 x i1> %b, <32 x i32> %c) {
  %r0 = call <512 x i1> @llvm.hexagon.V6.veqw(<16 x i32> %a, <16 x i32> %a)
  %r1 = call <512 x i1> @llvm.hexagon.V6.vandvrt(<16 x i32> %a, i32 -1)
  %r2 = call <32 x i32> @llvm.hexagon.V6.vmux.128B(<1024 x i1> %b, <32 x i32> %c, <32 x i32> %c)
  ret void
}
