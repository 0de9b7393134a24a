define void @f() !dbg !3 {
  ret void, !dbg !7
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_Zig, sourceLanguageVersion: 1, file: !1, emissionKind: FullDebug, retainedTypes: !{!5, !6, !8, !9, !10}, nameTableKind: Apple)
!1 = !DIFile(filename: "f.zig", directory: "/src")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", file: !1, type: !4, flags: DIFlagPrototyped | DIFlagNameIsSimplified, spFlags: DISPFlagDefinition, unit: !0, keyInstructions: true)
!4 = !DISubroutineType(cc: DW_CC_LLVM_PreserveNone, types: !{null})
!5 = !DIBasicType(name: "u7", size: 8, dataSize: 7, encoding: DW_ATE_unsigned)
!6 = !DIFixedPointType(name: "q4", size: 8, encoding: DW_ATE_signed_fixed, kind: Binary, factor: -4)
!7 = !DILocation(line: 1, scope: !3, atomGroup: 1, atomRank: 2)
!8 = !DICompositeType(tag: DW_TAG_structure_type, name: "open", size: !DIExpression(DW_OP_constu, 8), elements: !{})
!9 = !DISubroutineType(cc: DW_CC_LLVM_DeviceKernel, types: !{null})
!10 = !DIDerivedType(tag: DW_TAG_variable, name: "most", scope: !8, baseType: !5, flags: DIFlagStaticMember)
