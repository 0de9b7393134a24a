declare i32 @llvm.atomic.load.umax.i32.p0i32(i32*, i32)
declare i32 @llvm.atomic.las.i32(i32*, i32)
declare i32 @llvm.atomic.swap.i32.p0i32(i32*, i32)
declare i32 @llvm.atomic.cmp.swap.i32.p0i32(i32*, i32, i32)
declare void @llvm.memory.barrier(i1, i1, i1, i1, i1)

define i32 @f(i32* %p) {
  %most = call i32 @llvm.atomic.load.umax.i32.p0i32(i32* %p, i32 9)
  call i32 @llvm.atomic.las.i32(i32* %p, i32 1)
  %2 = call i32 @llvm.atomic.swap.i32.p0i32(i32* %p, i32 %1)
  %3 = tail call i32 @llvm.atomic.cmp.swap.i32.p0i32(i32* %p, i32 %2, i32 0)
  call void @llvm.memory.barrier(i1 false, i1 false, i1 true, i1 false, i1 false)
  call void @llvm.memory.barrier(i1 true, i1 false, i1 false, i1 false, i1 false)
  call void @llvm.memory.barrier(i1 false, i1 false, i1 false, i1 true, i1 false)
  call void @llvm.memory.barrier(i1 true, i1 false, i1 false, i1 true, i1 false)
  ret i32 %3
}
