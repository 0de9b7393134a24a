declare i32 @llvm.ptx.read.tid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
declare i64 @llvm.ptx.read.clock64()
declare void @llvm.ptx.bar.sync(i32)
declare void @llvm.cuda.syncthreads()
declare i32 @llvm.nvvm.reflect.p0i8(i8*)

define void @f(i8* %question) {
  %old = call i32 @llvm.ptx.read.tid.x()
  %new = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %time = call i64 @llvm.ptx.read.clock64()
  call void @llvm.ptx.bar.sync(i32 1)
  call void @llvm.cuda.syncthreads()
  %answer = call i32 @llvm.nvvm.reflect.p0i8(i8* %question)
  ret void
}
