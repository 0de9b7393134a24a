; The pieces of 3.6 count bytes.
define void @f(i32 %half, i64 %whole, i64* %copy) {
  call void @llvm.dbg.value(metadata i32 %half, i64 0, metadata !5, metadata !8), !dbg !4
  call void @llvm.dbg.value(metadata i64 %whole, i64 0, metadata !6, metadata !9), !dbg !4
  call void @llvm.dbg.declare(metadata i64* %copy, metadata !7, metadata !{!"0x102\006"}), !dbg !4
  ret void, !dbg !4
}

declare void @llvm.dbg.declare(metadata, metadata, metadata)
declare void @llvm.dbg.value(metadata, i64, metadata, metadata)

!llvm.dbg.cu = !{!0}
!0 = !{!"0x11\0012\00cc\001\00\000\00\001", !1, null, null, !{!2}, null, null}
!1 = !{!"a.c", !"/src"}
!2 = !{!"0x2e\00f\00f\00\001\000\001\000\000\00256\001\001", !1, !1, null, null, void (i32, i64, i64*)* @f, null, null, null}
!3 = !{!"0x24\00long\000\0064\0064\000\000\005", null, null}
!4 = !MDLocation(line: 2, scope: !2)
!5 = !{!"0x101\00half\0016777217\000", !2, !1, !3}
!6 = !{!"0x101\00whole\0033554433\000", !2, !1, !3}
!7 = !{!"0x101\00copy\0050331649\000", !2, !1, !3}
!8 = !{!"0x102\00147\004\004"}
!9 = !{!"0x102\00147\000\008"}
