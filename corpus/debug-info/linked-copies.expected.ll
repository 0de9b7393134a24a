define void @f() !dbg !4 {
  ret void, !dbg !6
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: FullDebug)
!3 = distinct !DISubprogram(name: "f", file: !1, line: 1, unit: !0)
!4 = distinct !DISubprogram(name: "f", file: !1, line: 2, unit: !0)
!5 = distinct !DISubprogram(name: "f", file: !1, line: 3, unit: !0)
!6 = !DILocation(line: 2, scope: !7)
!7 = distinct !DILexicalBlock(scope: !4, file: !1)
