; Locations that LLVM once did without, or did not hold to their function.
define void @inner(i32 %x) {
  call void @llvm.dbg.value(metadata !{i32 %x}, i64 0, metadata !6) ; none
  ret void, !dbg !7
}

define void @outer(i32 %y) {
  call void @inner(i32 %y) ; could be inlined
  call void @llvm.dbg.value(metadata !{i32 %y}, i64 0, metadata !9), !dbg !8 ; that of the call that was inlined
  call void @llvm.dbg.value(metadata !{i32 %y}, i64 0, metadata !11), !dbg !10 ; that of another inlined call
  call void @elsewhere(), !dbg !7 ; in another function
  call void @elsewhere(), !dbg !12 ; with no scope
  ret void, !dbg !8
}

define void @plain(i32 %z) {
  call void @llvm.dbg.value(metadata !{i32 %z}, i64 0, metadata !13) ; no scope, in a function with no subprogram
  ret void
}

declare void @elsewhere()
declare void @llvm.dbg.value(metadata, i64, metadata)

!llvm.dbg.cu = !{!0}
!0 = metadata !{i32 786449, metadata !1, i32 4, metadata !"cc", i1 true, metadata !"", i32 0, null, null, metadata !{metadata !4, metadata !5}, null, null, metadata !"", i32 1}
!1 = metadata !{metadata !"a.cpp", metadata !"/src"}
!2 = metadata !{i32 786468, null, null, metadata !"int", i32 0, i64 32, i64 32, i64 0, i32 0, i32 5}
!3 = metadata !{i32 786453, i32 0, null, metadata !"", i32 0, i64 0, i64 0, i64 0, i32 0, null, metadata !{null}, i32 0, null, null, null}
!4 = metadata !{i32 786478, metadata !1, metadata !1, metadata !"inner", metadata !"inner", metadata !"", i32 1, metadata !3, i1 false, i1 true, i32 0, i32 0, null, i32 256, i1 true, void (i32)* @inner, null, null, null, i32 1}
!5 = metadata !{i32 786478, metadata !1, metadata !1, metadata !"outer", metadata !"outer", metadata !"", i32 5, metadata !3, i1 false, i1 true, i32 0, i32 0, null, i32 256, i1 true, void (i32)* @outer, null, null, null, i32 5}
!6 = metadata !{i32 786689, metadata !4, metadata !"x", metadata !1, i32 16777217, metadata !2, i32 0, i32 0}
!7 = metadata !{i32 2, i32 0, metadata !4, null}
!8 = metadata !{i32 6, i32 0, metadata !5, null}
!9 = metadata !{i32 786689, metadata !4, metadata !"x", metadata !1, i32 16777217, metadata !2, i32 0, metadata !8}
!10 = metadata !{i32 2, i32 0, metadata !4, metadata !8}
!11 = metadata !{i32 786689, metadata !5, metadata !"y", metadata !1, i32 16777221, metadata !2, i32 0, i32 0}
!12 = metadata !{i32 7, i32 0, null, null}
!13 = metadata !{i32 786689, null, metadata !"z", metadata !1, i32 16777225, metadata !2, i32 0, i32 0}
