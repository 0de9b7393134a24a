define void @f(i32 %x, i32* %p) {
  call void @llvm.dbg.value(metadata !{i32 %x}, i64 0, metadata !1), !dbg !0
  call void @llvm.dbg.declare(metadata !{i32* %p}, metadata !1)
  ret void, !dbg !0
}

declare void @llvm.dbg.value(metadata, i64, metadata)
declare void @llvm.dbg.declare(metadata, metadata)

!0 = metadata !{i32 2, i32 1, metadata !1, null}
!1 = metadata !{i32 786688, metadata !"x"}
