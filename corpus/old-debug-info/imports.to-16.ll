; Up to 16 the unit lists what a function imports, and calls stay calls.
define void @f(i32 %x) {
  call void @llvm.dbg.value(metadata !{i32 %x}, i64 0, metadata !7)
  ret void, !dbg !8
}

declare void @llvm.dbg.value(metadata, i64, metadata)

!llvm.dbg.cu = !{!0}
!0 = metadata !{i32 786449, metadata !1, i32 4, metadata !"cc", i1 true, metadata !"", i32 0, null, null, metadata !{metadata !4}, null, metadata !{metadata !6}, metadata !"", i32 1}
!1 = metadata !{metadata !"a.cpp", metadata !"/src"}
!2 = metadata !{i32 786468, null, null, metadata !"int", i32 0, i64 32, i64 32, i64 0, i32 0, i32 5}
!3 = metadata !{i32 786453, i32 0, null, metadata !"", i32 0, i64 0, i64 0, i64 0, i32 0, null, metadata !{null}, i32 0, null, null, null}
!4 = metadata !{i32 786478, metadata !1, metadata !1, metadata !"f", metadata !"f", metadata !"", i32 2, metadata !3, i1 false, i1 true, i32 0, i32 0, null, i32 256, i1 true, void (i32)* @f, null, null, null, i32 2}
!5 = metadata !{i32 786489, metadata !1, null, metadata !"art", i32 1}
!6 = metadata !{i32 786490, metadata !4, metadata !5, i32 3}
!7 = metadata !{i32 786689, metadata !4, metadata !"x", metadata !1, i32 16777218, metadata !2, i32 0, i32 0}
!8 = metadata !{i32 4, i32 0, metadata !4, null}
