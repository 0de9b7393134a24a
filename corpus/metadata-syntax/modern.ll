declare void @llvm.mark(metadata)

define void @f(i32 %x) {
  call void @llvm.mark(metadata i32 %x)
  call void @llvm.mark(metadata !{})
  call void @llvm.mark(metadata !"text")
  ret void, !note !{i32 1}
}

!marks = !{!0}
!0 = !{!"size", i32 4, null}
