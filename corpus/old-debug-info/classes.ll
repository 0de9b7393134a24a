; The C++ of 3.5: types named by their identifiers, members of every kind, templates and imports.
target triple = "x86_64-unknown-linux-gnu"

@box = global [24 x i8] zeroinitializer
@calls = internal global i32 0
@member = global i64 0

define void @draw(i8* %this) {
  call void @llvm.dbg.value(metadata !{i8* %this}, i64 0, metadata !28), !dbg !29
  store i32 1, i32* @calls, !dbg !31
  ret void, !dbg !29
}

declare void @llvm.dbg.value(metadata, i64, metadata)

!llvm.dbg.cu = !{!0}
!0 = metadata !{i32 786449, metadata !1, i32 4, metadata !"cc", i1 true, metadata !"", i32 0, null, metadata !4, metadata !{metadata !27}, metadata !{metadata !33, metadata !34, metadata !35, metadata !36}, metadata !{metadata !38, metadata !39}, metadata !"", i32 1}
!1 = metadata !{metadata !"a.cpp", metadata !"/src"}
!2 = metadata !{i32 786468, null, null, metadata !"int", i32 0, i64 32, i64 32, i64 0, i32 0, i32 5}
!3 = metadata !{i32 786453, i32 0, null, metadata !"", i32 0, i64 0, i64 0, i64 0, i32 0, null, metadata !{null}, i32 0, null, null, null}
!4 = metadata !{metadata !6, metadata !7}
!5 = metadata !{i32 786489, metadata !1, null, metadata !"art", i32 1}
!6 = metadata !{i32 786434, metadata !1, metadata !5, metadata !"Box<int, 3>", i32 4, i64 192, i64 64, i32 0, i32 0, null, metadata !8, i32 0, metadata !"_ZTS3Box", metadata !18, metadata !"_ZTS3Box"}
!7 = metadata !{i32 786451, metadata !1, metadata !5, metadata !"Shape", i32 2, i64 8, i64 8, i32 0, i32 0, null, metadata !{}, i32 0, null, null, metadata !"_ZTS5Shape"}
!8 = metadata !{metadata !9, metadata !10, metadata !11, metadata !12, metadata !13, metadata !14}
!9 = metadata !{i32 786460, null, metadata !"_ZTS3Box", null, i32 0, i64 0, i64 0, i64 0, i32 2, metadata !"_ZTS5Shape"}
!10 = metadata !{i32 786445, metadata !1, metadata !"_ZTS3Box", metadata !"width", i32 5, i64 32, i64 32, i64 64, i32 1, metadata !2}
!11 = metadata !{i32 786445, metadata !1, metadata !"_ZTS3Box", metadata !"bits", i32 6, i64 3, i64 32, i64 101, i32 0, metadata !2}
!12 = metadata !{i32 786445, metadata !1, metadata !"_ZTS3Box", metadata !"sides", i32 7, i64 0, i64 0, i64 0, i32 4096, metadata !2, i32 4}
!13 = metadata !{i32 786474, null, metadata !"_ZTS3Box", null, i32 0, i64 0, i64 0, i64 0, i32 0, metadata !"_ZTS5Shape"}
!14 = metadata !{i32 786478, metadata !1, metadata !"_ZTS3Box", metadata !"draw", metadata !"draw", metadata !"", i32 8, metadata !15, i1 false, i1 false, i32 1, i32 0, metadata !"_ZTS3Box", i32 256, i1 true, null, null, i32 0, metadata !{i32 786468}, i32 8}
!15 = metadata !{i32 786453, i32 0, null, metadata !"", i32 0, i64 0, i64 0, i64 0, i32 16384, null, metadata !16, i32 0, null, null, null}
!16 = metadata !{null, metadata !17, metadata !"_ZTS5Shape", metadata !{i32 786456}}
!17 = metadata !{i32 786447, null, null, metadata !"", i32 0, i64 64, i64 64, i64 0, i32 1088, metadata !"_ZTS3Box"}
!18 = metadata !{metadata !19, metadata !20, metadata !21, metadata !22}
!19 = metadata !{i32 786479, null, metadata !"T", metadata !2, null, i32 0, i32 0}
!20 = metadata !{i32 786480, null, metadata !"N", metadata !2, i32 3, null, i32 0, i32 0}
!21 = metadata !{i32 803078, null, metadata !"List", null, metadata !"std::vector", null, i32 0, i32 0}
!22 = metadata !{i32 803079, null, metadata !"Rest", null, metadata !{metadata !23}, null, i32 0, i32 0}
!23 = metadata !{i32 786480, null, metadata !"", metadata !17, [24 x i8]* @box, null, i32 0, i32 0}
!27 = metadata !{i32 786478, metadata !1, metadata !"_ZTS3Box", metadata !"draw", metadata !"draw", metadata !"", i32 10, metadata !15, i1 false, i1 true, i32 0, i32 0, null, i32 256, i1 true, void (i8*)* @draw, null, metadata !14, metadata !{metadata !28}, i32 10}
!28 = metadata !{i32 786689, metadata !27, metadata !"this", null, i32 16777216, metadata !17, i32 1088, i32 0}
!29 = metadata !{i32 10, i32 0, metadata !27, null}
!30 = metadata !{i32 786443, metadata !1, metadata !27, i32 11, i32 0, i32 0, i32 0}
!31 = metadata !{i32 12, i32 0, metadata !32, null}
!32 = metadata !{i32 786443, metadata !1, metadata !30, i32 11, i32 0, i32 2, i32 1}
!33 = metadata !{i32 786484, i32 0, metadata !5, metadata !"box", metadata !"box", metadata !"", metadata !1, i32 14, metadata !"_ZTS3Box", i32 0, i32 1, [24 x i8]* @box, null}
!34 = metadata !{i32 786484, i32 0, metadata !30, metadata !"calls", metadata !"calls", metadata !"", metadata !1, i32 11, metadata !2, i32 1, i32 1, i32* @calls, null}
!35 = metadata !{i32 786484, i32 0, null, metadata !"sides", metadata !"sides", metadata !"", metadata !1, i32 15, metadata !2, i32 1, i32 1, i32 4, metadata !12}
!36 = metadata !{i32 786484, i32 0, null, metadata !"member", metadata !"member", metadata !"", metadata !1, i32 16, metadata !37, i32 0, i32 1, i64* @member, null}
!37 = metadata !{i32 786463, null, null, null, i32 0, i64 0, i64 0, i64 0, i32 0, metadata !2, metadata !"_ZTS3Box"}
!38 = metadata !{i32 786490, metadata !0, metadata !5, i32 17, metadata !"gallery"}
!39 = metadata !{i32 786440, metadata !30, metadata !"_ZTS5Shape", i32 11}
