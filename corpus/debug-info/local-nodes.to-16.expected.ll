@f.calls = internal global i32 0, !dbg !7

define void @f() !dbg !3 {
  ret void
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus, file: !1, emissionKind: FullDebug, enums: !{!10}, globals: !{!7}, imports: !{!9}, retainedTypes: !{!11})
!1 = !DIFile(filename: "f.cpp", directory: "/src")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", file: !1, type: !4, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !5)
!4 = !DISubroutineType(types: !{null})
!5 = !{!12}
!6 = distinct !DILexicalBlock(scope: !3, file: !1, line: 2)
!7 = !DIGlobalVariableExpression(var: !8, expr: !DIExpression())
!8 = distinct !DIGlobalVariable(name: "calls", scope: !3, type: !10, isLocal: true, isDefinition: true)
!9 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !3, entity: !DINamespace(name: "std", scope: null))
!10 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "Turn", scope: !3, size: 32, elements: !{})
!11 = !DIDerivedType(tag: DW_TAG_typedef, name: "Step", scope: !3, baseType: !10)
!12 = !DILocalVariable(name: "step", scope: !3, type: !11)
