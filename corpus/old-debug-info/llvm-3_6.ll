; Strings and numbers are joined into a header.
target triple = "x86_64-unknown-linux-gnu"

@total = global i32 0

define i32 @add(i32 %a, i32 %b) {
  %a.addr = alloca i32
  %b.addr = alloca i32
  %sum = alloca i32
  store i32 %a, i32* %a.addr
  store i32 %b, i32* %b.addr
  call void @llvm.dbg.declare(metadata i32* %a.addr, metadata !6, metadata !{!"0x102"}), !dbg !10
  call void @llvm.dbg.declare(metadata i32* %b.addr, metadata !7, metadata !{!"0x102"}), !dbg !10
  call void @llvm.dbg.declare(metadata i32* %sum, metadata !8, metadata !{!"0x102"}), !dbg !11
  %1 = add i32 %a, %b, !dbg !11
  store i32 %1, i32* %sum, !dbg !11
  store i32 %1, i32* @total, !dbg !12
  ret i32 %1, !dbg !13
}

declare void @llvm.dbg.declare(metadata, metadata, metadata)

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!18}
!0 = !{!"0x11\0012\00cc \22quoted\22\000\00\000\00\001", !15, !16, !16, !{!2}, !17, !16} ; [ DW_TAG_compile_unit ]
!1 = !{!"0x29", !15}
!2 = !{!"0x2e\00add\00add\00\003\000\001\000\000\00256\000\003", !15, !1, !3, null, i32 (i32, i32)* @add, null, null, !16}
!3 = !{!"0x15\00\000\000\000\000\000\000", null, null, null, !4, null, null, null}
!4 = !{!5, !5, !5}
!5 = !{!"0x24\00int\000\0032\0032\000\000\005", null, null}
!6 = !{!"0x101\00a\0016777219\000", !2, !1, !5}
!7 = !{!"0x101\00b\0033554435\000", !2, !1, !5}
!8 = !{!"0x100\00sum\004\000", !9, !1, !5}
!9 = !{!"0xb\003\0024\000", !15, !2}
!10 = !MDLocation(line: 3, scope: !2)
!11 = !MDLocation(line: 4, column: 7, scope: !9)
!12 = !MDLocation(line: 5, column: 3, scope: !19)
!13 = !MDLocation(line: 6, column: 3, scope: !9)
!14 = !{!"0x34\00total\00total\00\001\000\001", null, !1, !5, i32* @total, null}
!15 = !{!"add.c", !"/src"}
!16 = !{}
!17 = !{!14}
!18 = !{i32 2, !"Debug Info Version", i32 2}
!19 = !{!"0xb\002", !15, !9}
