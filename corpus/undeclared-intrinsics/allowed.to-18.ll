define void @stop() {
  call void @llvm.trap()
  unreachable
}
