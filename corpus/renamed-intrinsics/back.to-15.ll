define void @f(<4 x i32> %a, <4 x i32> %b, ptr %frame) {
  %mode = call i32 @llvm.get.rounding()
  %reversed = call <4 x i32> @llvm.vector.reverse.v4i32(<4 x i32> %a)
  %left = call <4 x i32> @llvm.vector.splice.left.v4i32(<4 x i32> %a, <4 x i32> %b, i32 1)
  %right = call <4 x i32> @llvm.vector.splice.right.v4i32(<4 x i32> %a, <4 x i32> %b, i32 1)
  %second = call <4 x i32> @llvm.vector.splice.right.v4i32(<4 x i32> %a, <4 x i32> %b, i32 0)
  ret void
}

declare i32 @llvm.get.rounding()
