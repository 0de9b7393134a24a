define void @f(i64 %x) {
  call void @llvm.dbg.value(metadata i64 %x, metadata !5, metadata !{!"0x102"}), !dbg !4
  ret void
}

declare void @llvm.dbg.value(metadata, metadata, metadata)

!llvm.dbg.cu = !{!0}
!0 = !{!"0x11\0012\00cc\001\00\000\00\001", !1, null, null, !{!2}, null, null}
!1 = !{!"a.c", !"/src"}
!2 = !{!"0x2e\00f\00f\00\001\000\001\000\000\00256\001\001", !1, !1, null, null, ptr @f, null, null, null}
!3 = !{!"0x24\00long\000\0064\0064\000\000\005", null, null}
!4 = !DILocation(line: 2, scope: !2)
!5 = !{!"0x101\00x\0016777217\000", !2, !1, !6}
!6 = !{!"0x16\00itself\001\000\000\000\000", !1, null, !6}
