declare void @llvm.assume(i1)

define void @f(i1 %c, ptr %p) {
  call void @llvm.assume(i1 %c) [ "nonnull"(ptr %p) ]
  call void @llvm.assume(i1 true) [ "nonnull"(ptr %p) ]
  ret void
}
