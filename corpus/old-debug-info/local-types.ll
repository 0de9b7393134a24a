; Types in a block, parts that are missing, and numbers that only look like tags.
define i32 @f(i32* %p) {
  call void asm sideeffect "", ""(), !srcloc !11
  %1 = load i32* %p, !range !12, !dbg !10
  call void @llvm.dbg.value(metadata !11, i64 0, metadata !8), !dbg !10
  call void @llvm.dbg.value(metadata !{i32* %p}, i64 0, metadata !9), !dbg !10
  ret i32 %1, !dbg !10
}

declare void @llvm.dbg.value(metadata, i64, metadata)

!llvm.dbg.cu = !{!0}
!0 = metadata !{i32 786449, i32 0, i32 0, metadata !"", metadata !"/src", metadata !"cc", i1 true, i1 true, metadata !"", i32 0, metadata !{metadata !4}, metadata !{metadata !5, metadata !6}, null, null}
!1 = metadata !{i32 786478, i32 0, null, metadata !"f", metadata !"f", metadata !"", null, i32 1, metadata !2, i1 false, i1 false, i32 0, i32 0, null, i32 0, i1 true, i32 (i32*)* @f}
!2 = metadata !{i32 786453, i32 0, metadata !"", i32 0, i32 0, i64 0, i64 0, i64 0, i32 0, null, null}
!3 = metadata !{i32 786443, metadata !1, i32 2, i32 70000, null, i32 0}
!4 = metadata !{i32 786436, metadata !3, metadata !"side", null, i32 3, i64 32, i64 32, i32 0, i32 0, null, metadata !{metadata !{i32 786472, metadata !"left", i64 0}}, i32 0, i32 0}
!5 = metadata !{i32 786451, metadata !13, metadata !"pair", null, i32 4, i64 32, i64 32, i32 0, i32 49168, null, metadata !{null, metadata !7}, i32 0, i32 0}
!6 = metadata !{i32 786433, null, metadata !"", null, i32 0, i64 0, i64 32, i32 0, i32 0, null, metadata !{metadata !{i32 786465, i64 1, i64 0}}, i32 0, i32 0}
!7 = metadata !{i32 786445, metadata !5, metadata !"first", null, i32 4, i64 32, i64 32, i64 0, i32 0, null}
!8 = metadata !{i32 786688, metadata !3, metadata !"untyped", null, i32 5, metadata !7, i32 0, i32 0}
!9 = metadata !{i32 786688, metadata !3, metadata !"callback", null, i32 6, metadata !2, i32 0, i32 0}
!10 = metadata !{i32 7, i32 0, metadata !13, null}
!11 = metadata !{i32 500000}
!12 = metadata !{i32 786465, i32 800000}
!13 = metadata !{i32 786443, metadata !3, i32 0, i32 9, null, i32 1}
