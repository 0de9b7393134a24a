define void @f() !dbg !6 {
  ret void, !dbg !DILocation(line: 2, scope: !7)
}
define void @g() !dbg !8 {
  ret void, !dbg !DILocation(line: 5, scope: !8)
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!1 = !DIFile(filename: "a.cpp", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !{}
!4 = !DISubroutineType(types: !5)
!5 = !{null}
!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus, file: !1, emissionKind: FullDebug, imports: !9)
!6 = distinct !DISubprogram(name: "f", type: !4, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !3)
!7 = distinct !DILexicalBlock(scope: !6, file: !1, line: 2)
!8 = distinct !DISubprogram(name: "g", type: !4, spFlags: DISPFlagDefinition, unit: !0)
!9 = !{!11, !12, !13} ; all that the file imports
!10 = !DINamespace(name: "n", scope: null)
!11 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !7, entity: !10, file: !1, line: 2)
!12 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !0, entity: !10, file: !1, line: 1)
!13 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !8, entity: !10, file: !1, line: 5)
