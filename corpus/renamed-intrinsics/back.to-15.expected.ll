define void @f(<4 x i32> %a, <4 x i32> %b, ptr %frame) {
  %mode = call i32 @llvm.flt.rounds()
  %reversed = call <4 x i32> @llvm.experimental.vector.reverse.v4i32(<4 x i32> %a)
  %left = call <4 x i32> @llvm.experimental.vector.splice.v4i32(<4 x i32> %a, <4 x i32> %b, i32 1)
  %right = call <4 x i32> @llvm.experimental.vector.splice.v4i32(<4 x i32> %a, <4 x i32> %b, i32 -1)
  %second = bitcast <4 x i32> %b to <4 x i32>
  ret void
}

declare i32 @llvm.flt.rounds()
declare <4 x i32> @llvm.experimental.vector.splice.v4i32(<4 x i32>, <4 x i32>, i32)
declare <4 x i32> @llvm.experimental.vector.reverse.v4i32(<4 x i32>)
