declare void @llvm.mark(metadata)

define void @f(i32 %x, i32 %y) {
  call void @llvm.mark(metadata !{})
  ret void, !other !{i32 1}
}
