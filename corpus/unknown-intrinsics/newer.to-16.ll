define void @f() {
  call void @llvm.reset.fpenv()
  ret void
}

declare void @llvm.reset.fpenv()
