define void @f() !dbg !3 {
  ret void, !dbg !7
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: 39, file: !1, emissionKind: FullDebug, retainedTypes: !{!5, !6, !8, !9, !10})
!1 = !DIFile(filename: "f.zig", directory: "/src")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", file: !1, type: !4, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DISubroutineType(types: !{null})
!5 = !DIBasicType(name: "u7", size: 8, encoding: DW_ATE_unsigned)
!6 = !DIBasicType(name: "q4", size: 8, encoding: DW_ATE_signed_fixed)
!7 = !DILocation(line: 1, scope: !3)
!8 = !DICompositeType(tag: DW_TAG_structure_type, name: "open", elements: !{})
!9 = !DISubroutineType(cc: DW_CC_LLVM_OpenCLKernel, types: !{null})
!10 = !DIDerivedType(tag: DW_TAG_member, name: "most", scope: !8, baseType: !5, flags: DIFlagStaticMember)
