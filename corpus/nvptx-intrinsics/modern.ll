declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()

define i32 @f() {
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  ret i32 %thread
}
