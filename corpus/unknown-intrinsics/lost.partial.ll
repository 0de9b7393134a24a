declare void @llvm.eh.sjlj.dispatch.setup(i32)
declare void @llvm.trap(i32)
declare void @llvm.never.called()

define void @f() {
  call void @llvm.eh.sjlj.dispatch.setup(i32 0)
  call void @llvm.trap(i32 0)
  ret void
}
