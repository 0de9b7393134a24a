; What LLVM passed over is left out.
define void @f(i64 %x) {
  call void @llvm.dbg.value(metadata i64 %x, i64 0, metadata !3, metadata !{!"0x102"}), !dbg !4
  call void @llvm.dbg.value(metadata i64 %x, i64 0, metadata !5, metadata !{!"0x102"}), !dbg !4
  %y = add i64 %x, 1, !dbg !3
  ret void, !dbg !2
}

declare void @llvm.dbg.value(metadata, i64, metadata, metadata)

!llvm.dbg.cu = !{!0}
!0 = !{!"0x11\0012\00cc\001\00\000\00\001", !1, null, null, !{!2}, null, null}
!1 = !{!"a.c", !"/src"}
!2 = !{!"0x2e\00f\00f\00\001\000\001\000\000\00256\001\001", !1, !1, null, null, void (i64)* @f, null, null, null}
!3 = !{!"0x24\00long\000\0064\0064\000\000\005", null, null}
!4 = !MDLocation(line: 2, scope: !2)
!5 = !{!"0x101\00x\0016777217\000", !2, !1, !1}
