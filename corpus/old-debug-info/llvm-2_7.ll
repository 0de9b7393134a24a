; A header is a unit too, a function is known by its name, and arguments by their order.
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

!llvm.dbg.gv = !{!14}
!0 = metadata !{i32 458769, i32 0, i32 1, metadata !"add.c", metadata !"/src", metadata !"cc", i1 true, i1 false, metadata !"", i32 0} ; [ DW_TAG_compile_unit ]
!1 = metadata !{i32 458769, i32 0, i32 1, metadata !"add.h", metadata !"/src", metadata !"cc", i1 false, i1 false, metadata !"", i32 0}
!2 = metadata !{i32 458798, i32 0, metadata !0, metadata !"add", metadata !"add", metadata !"add", metadata !0, i32 3, metadata !5, i1 false, i1 true}
!3 = metadata !{i32 458774, metadata !0, metadata !"count", metadata !1, i32 1, i64 0, i64 0, i64 0, i32 0, metadata !5}
!5 = metadata !{i32 458788, metadata !0, metadata !"int", metadata !0, i32 0, i64 32, i64 32, i64 0, i32 0, i32 5}
!6 = metadata !{i32 459009, metadata !2, metadata !"a", metadata !0, i32 3, metadata !5}
!7 = metadata !{i32 459009, metadata !2, metadata !"b", metadata !0, i32 3, metadata !5}
!8 = metadata !{i32 459008, metadata !9, metadata !"sum", metadata !0, i32 4, metadata !5}
!9 = metadata !{i32 458763, metadata !2}
!10 = metadata !{i32 3, i32 0, metadata !2, null}
!11 = metadata !{i32 4, i32 7, metadata !9, null} ; the sum
!12 = metadata !{i32 5, i32 3, metadata !9, null}
!13 = metadata !{i32 6, i32 3, metadata !9, null}
!14 = metadata !{i32 458804, i32 0, metadata !0, metadata !"total", metadata !"total", metadata !"", metadata !0, i32 1, metadata !3, i1 false, i1 true, i32* @total}
