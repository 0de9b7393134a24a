declare void @llvm.mark(metadata)

define void @f(i32 %x, i32 %y) {
  call void @llvm.mark(metadata !{i32 %x, i32 %y})
  ret void, !note !{i32 %x}, !other !{i32 1}
}
