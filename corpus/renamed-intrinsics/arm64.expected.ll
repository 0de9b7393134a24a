declare i64 @llvm.aarch64.neon.saddlv.i64.v4i32(<4 x i32>)

define i64 @f(<4 x i32> %v) {
  %sum = call i64 @llvm.aarch64.neon.saddlv.i64.v4i32(<4 x i32> %v)
  ret i64 %sum
}
