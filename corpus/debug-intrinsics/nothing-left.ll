define void @f() {
  call void @llvm.dbg.region.end({ }* null)
}
