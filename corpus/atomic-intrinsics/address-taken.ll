declare i32 @llvm.atomic.swap.i32.p0i32(i32*, i32)

@swap = global i32 (i32*, i32)* @llvm.atomic.swap.i32.p0i32
