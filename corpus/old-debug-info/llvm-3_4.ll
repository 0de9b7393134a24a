; The file comes first, and its name is a node of its own. A range has a count.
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
!llvm.module.flags = !{!18}
!0 = metadata !{i32 786449, metadata !15, i32 12, metadata !"cc", i1 false, metadata !"", i32 0, metadata !16, metadata !{metadata !19}, metadata !{metadata !2}, metadata !17, metadata !16, metadata !""} ; [ DW_TAG_compile_unit ] [/src/add.c] [DW_LANG_C99]
!1 = metadata !{i32 786473, metadata !15}
!2 = metadata !{i32 786478, metadata !15, metadata !1, metadata !"add", metadata !"add", metadata !"", i32 3, metadata !3, i1 false, i1 true, i32 0, i32 0, null, i32 256, i1 false, i32 (i32, i32)* @add, null, null, metadata !16, i32 3}
!3 = metadata !{i32 786453, i32 0, null, metadata !"", i32 0, i64 0, i64 0, i64 0, i32 0, null, metadata !4, i32 0, null, null, null}
!4 = metadata !{metadata !5, metadata !5, metadata !5}
!5 = metadata !{i32 786468, null, null, metadata !"int", i32 0, i64 32, i64 32, i64 0, i32 0, i32 5}
!6 = metadata !{i32 786689, metadata !2, metadata !"a", metadata !1, i32 16777219, metadata !5, i32 0, i32 0}
!7 = metadata !{i32 786689, metadata !2, metadata !"b", metadata !1, i32 33554435, metadata !5, i32 0, i32 0}
!8 = metadata !{i32 786688, metadata !9, metadata !"sum", metadata !1, i32 4, metadata !5, i32 0, i32 0}
!9 = metadata !{i32 786443, metadata !15, metadata !2, i32 3, i32 24, i32 0}
!10 = metadata !{i32 3, i32 0, metadata !2, null}
!11 = metadata !{i32 4, i32 7, metadata !9, null} ; the sum
!12 = metadata !{i32 5, i32 3, metadata !9, null}
!13 = metadata !{i32 6, i32 3, metadata !9, null}
!14 = metadata !{i32 786484, i32 0, null, metadata !"total", metadata !"total", metadata !"", metadata !1, i32 1, metadata !5, i32 0, i32 1, i32* @total, null}
!15 = metadata !{metadata !"add.c", metadata !"/src"}
!16 = metadata !{i32 0}
!17 = metadata !{metadata !14}
!18 = metadata !{i32 1, metadata !"Debug Info Version", i32 1}
!19 = metadata !{i32 786433, null, null, metadata !"", i32 0, i64 128, i64 128, i32 0, i32 2048, metadata !5, metadata !{metadata !{i32 786465, i64 0, i64 4}}, i32 0, null, null, null}
