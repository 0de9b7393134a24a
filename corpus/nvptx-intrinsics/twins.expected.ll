declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
declare i64 @llvm.nvvm.read.ptx.sreg.clock64()
declare void @llvm.nvvm.barrier.cta.sync.aligned.all(i32)
declare i32 @llvm.nvvm.reflect(ptr)

define void @f(ptr %question) {
  %old = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %new = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %time = call i64 @llvm.nvvm.read.ptx.sreg.clock64()
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 1)
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %answer = call i32 @llvm.nvvm.reflect(ptr %question)
  ret void
}
