; Types in a block, parts that are missing, and numbers that only look like tags.
define i32 @f(ptr %p) !dbg !1 {
  call void asm sideeffect "", ""(), !srcloc !11
  %1 = load i32, ptr %p, !range !12, !dbg !10
  #dbg_value(i32 500000, !8, !DIExpression(), !10)
  #dbg_value(ptr %p, !9, !DIExpression(), !10)
  ret i32 %1, !dbg !10
}


!llvm.dbg.cu = !{!0}
!0 = distinct !DICompileUnit(language: 32768, file: !14, producer: "cc", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, enums: !{!4}, retainedTypes: !{!5, !6})
!1 = distinct !DISubprogram(name: "f", scope: null, file: !14, line: 1, type: !2, scopeLine: 1, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!2 = !DISubroutineType(types: !{null})
!3 = distinct !DILexicalBlock(scope: !1, file: !14, line: 2)
!4 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "side", scope: !1, file: !14, line: 3, size: 32, align: 32, elements: !{!15})
!5 = !DICompositeType(tag: DW_TAG_structure_type, name: "pair", scope: !1, file: !14, line: 4, size: 32, align: 32, flags: DIFlagLValueReference, elements: !{!7})
!6 = !DICompositeType(tag: DW_TAG_array_type, baseType: !17, align: 32, elements: !{!16})
!7 = !DIDerivedType(tag: DW_TAG_member, name: "first", scope: !5, file: !14, line: 4, baseType: !17, size: 32, align: 32)
!8 = !DILocalVariable(name: "untyped", scope: !3, file: !14, line: 5, type: !17)
!9 = !DILocalVariable(name: "callback", scope: !3, file: !14, line: 6, type: !18)
!10 = !DILocation(line: 7, scope: !13)
!11 = !{i32 500000}
!12 = !{i32 786465, i32 800000}
!13 = distinct !DILexicalBlock(scope: !3, file: !14)
!14 = !DIFile(filename: "<unknown>", directory: "/src")
!15 = !DIEnumerator(name: "left", value: 0)
!16 = !DISubrange(count: -1, lowerBound: 1)
!17 = !DIBasicType(tag: DW_TAG_unspecified_type)
!18 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !2)
!llvm.module.flags = !{!19}
!19 = !{i32 2, !"Debug Info Version", i32 3}
