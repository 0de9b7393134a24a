; The unit has the lists, each inside another. An empty one holds a zero.
target triple = "x86_64-unknown-linux-gnu"

@total = global i32 0

define i32 @add(i32 %a, i32 %b) {
  %a.addr = alloca i32
  %b.addr = alloca i32
  %sum = alloca i32
  store i32 %a, i32* %a.addr
  store i32 %b, i32* %b.addr
  call void @llvm.dbg.declare(metadata !{i32* %a.addr}, metadata !6), !dbg !10
  call void @llvm.dbg.declare(metadata !{i32* %b.addr}, metadata !7), !dbg !10
  call void @llvm.dbg.declare(metadata !{i32* %sum}, metadata !8), !dbg !11
  %1 = add i32 %a, %b, !dbg !11
  store i32 %1, i32* %sum, !dbg !11
  store i32 %1, i32* @total, !dbg !12
  ret i32 %1, !dbg !13
}

declare void @llvm.dbg.declare(metadata, metadata)

!llvm.dbg.cu = !{!0}
!0 = metadata !{i32 720913, i32 0, i32 12, metadata !"add.c", metadata !"/src", metadata !"cc", i1 true, i1 false, metadata !"", i32 0, metadata !21, metadata !22, metadata !23, metadata !24}
!1 = metadata !{i32 720937, metadata !"add.c", metadata !"/src", null} ; [ DW_TAG_file_type ]
!2 = metadata !{i32 720942, i32 0, metadata !1, metadata !"add", metadata !"add", metadata !"", metadata !1, i32 3, metadata !3, i1 false, i1 true, i32 0, i32 0, null, i32 256, i1 false, i32 (i32, i32)* @add, null, null, metadata !25}
!3 = metadata !{i32 720917, metadata !1, metadata !"", metadata !1, i32 0, i64 0, i64 0, i64 0, i32 0, null, metadata !4, i32 0, null}
!4 = metadata !{metadata !5, metadata !5, metadata !5}
!5 = metadata !{i32 720932, metadata !1, metadata !"int", metadata !1, i32 0, i64 32, i64 32, i64 0, i32 0, i32 5} ; [ DW_TAG_base_type ] mine stays
!6 = metadata !{i32 721153, metadata !2, metadata !"a", metadata !1, i32 16777219, metadata !5, i32 0, i32 0}
!7 = metadata !{i32 721153, metadata !2, metadata !"b", metadata !1, i32 33554435, metadata !5, i32 0, i32 0}
!8 = metadata !{i32 721152, metadata !9, metadata !"sum", metadata !1, i32 4, metadata !5, i32 0, i32 0}
!9 = metadata !{i32 720907, metadata !2, i32 3, i32 24, metadata !1, i32 0}
!10 = metadata !{i32 3, i32 0, metadata !2, null}
!11 = metadata !{i32 4, i32 7, metadata !9, null} ; the sum
!12 = metadata !{i32 5, i32 3, metadata !9, null}
!13 = metadata !{i32 6, i32 3, metadata !9, null}
!14 = metadata !{i32 720948, i32 0, metadata !1, metadata !"total", metadata !"total", metadata !"", metadata !1, i32 1, metadata !5, i1 false, i1 true, i32* @total}
!15 = metadata !{i32 720900, metadata !1, metadata !"sign", metadata !1, i32 2, i64 32, i64 32, i64 0, i32 0, null, metadata !16, i32 0, null}
!16 = metadata !{metadata !17}
!17 = metadata !{i32 720936, metadata !"minus", i64 -1}
!18 = metadata !{i32 721155, metadata !1, metadata !"", metadata !1, i32 0, i64 128, i64 128, i64 0, i32 0, metadata !5, metadata !19, i32 0, null}
!19 = metadata !{metadata !20}
!20 = metadata !{i32 720929, i64 0, i64 3}
!21 = metadata !{metadata !{metadata !15}}
!22 = metadata !{metadata !{i32 0}}
!23 = metadata !{metadata !{metadata !2}}
!24 = metadata !{metadata !26}
!25 = metadata !{metadata !{i32 720932}}
!26 = metadata !{metadata !14}
