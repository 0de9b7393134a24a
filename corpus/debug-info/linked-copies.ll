define void @f() {
  ret void, !dbg !6
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: 1, subprograms: !{!3, !4, !5})
!3 = !DISubprogram(name: "f", file: !1, line: 1, function: void ()* @f)
!4 = !DISubprogram(name: "f", file: !1, line: 2, function: void ()* @f)
!5 = !DISubprogram(name: "f", file: !1, line: 3, function: void ()* @f)
!6 = !DILocation(line: 2, scope: !7)
!7 = distinct !DILexicalBlock(scope: !4, file: !1)
