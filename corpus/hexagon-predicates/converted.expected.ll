declare <64 x i1> @llvm.hexagon.V6.veqw(<16 x i32>, <16 x i32>)
declare <64 x i1> @llvm.hexagon.V6.vandvrt(<16 x i32>, i32)
declare <32 x i32> @llvm.hexagon.V6.vmux.128B(<128 x i1>, <32 x i32>, <32 x i32>)

define void @f(<16 x i32> %a, <1024 x i1> %b, <32 x i32> %c) {
  %r0.call = call <64 x i1> @llvm.hexagon.V6.veqw(<16 x i32> %a, <16 x i32> %a)
  %r0.call1 = call <16 x i32> @llvm.hexagon.V6.vandqrt(<64 x i1> %r0.call, i32 16843009)
  %r0 = bitcast <16 x i32> %r0.call1 to <512 x i1>
  %r1.call = call <64 x i1> @llvm.hexagon.V6.vandvrt(<16 x i32> %a, i32 -1)
  %r1.call1 = call <16 x i32> @llvm.hexagon.V6.vandqrt(<64 x i1> %r1.call, i32 16843009)
  %r1 = bitcast <16 x i32> %r1.call1 to <512 x i1>
  %r2.bitcast = bitcast <1024 x i1> %b to <32 x i32>
  %r2.call = call <128 x i1> @llvm.hexagon.V6.vandvrt.128B(<32 x i32> %r2.bitcast, i32 16843009)
  %r2 = call <32 x i32> @llvm.hexagon.V6.vmux.128B(<128 x i1> %r2.call, <32 x i32> %c, <32 x i32> %c)
  ret void
}
declare <16 x i32> @llvm.hexagon.V6.vandqrt(<64 x i1>, i32)
declare <128 x i1> @llvm.hexagon.V6.vandvrt.128B(<32 x i32>, i32)
