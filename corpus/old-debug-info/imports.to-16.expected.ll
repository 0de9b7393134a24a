; Up to 16 the unit lists what a function imports, and calls stay calls.
define void @f(i32 %x) !dbg !4 {
  call void @llvm.dbg.value(metadata i32 %x, metadata !7, metadata !DIExpression()), !dbg !9
  ret void, !dbg !8
}

declare void @llvm.dbg.value(metadata, metadata, metadata)

!llvm.dbg.cu = !{!0}
!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus, file: !1, producer: "cc", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, imports: !{!6})
!1 = !DIFile(filename: "a.cpp", directory: "/src")
!2 = !DIBasicType(name: "int", size: 32, align: 32, encoding: DW_ATE_signed)
!3 = !DISubroutineType(types: !{null})
!4 = distinct !DISubprogram(name: "f", scope: !1, file: !1, line: 2, type: !3, scopeLine: 2, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!5 = !DINamespace(name: "art", scope: null)
!6 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !4, entity: !5, file: !1, line: 3)
!7 = !DILocalVariable(name: "x", arg: 1, scope: !4, file: !1, line: 2, type: !2)
!8 = !DILocation(line: 4, scope: !4)
!9 = !DILocation(line: 2, scope: !4)
!llvm.module.flags = !{!10}
!10 = !{i32 2, !"Debug Info Version", i32 3}
