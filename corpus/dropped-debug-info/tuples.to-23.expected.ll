define void @f(i32 %x, ptr %p) {
  call void @llvm.dbg.value(metadata i32 %x, metadata !1, metadata !DIExpression())
  call void @llvm.dbg.declare(metadata ptr %p, metadata !1, metadata !DIExpression())
  ret void
}

declare void @llvm.dbg.value(metadata, metadata, metadata)
declare void @llvm.dbg.declare(metadata, metadata, metadata)

!0 = !{i32 2, i32 1, !1, null}
!1 = !{i32 786688, !"x"}
