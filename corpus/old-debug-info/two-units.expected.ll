; Linking left two units, and each has a subprogram for the one function.
define linkonce_odr void @f() !dbg !6 {
  ret void, !dbg !8
}

!llvm.dbg.cu = !{!0, !4}
!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus, file: !9, producer: "cc", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug)
!1 = !DIFile(filename: "f.h", directory: "/src")
!2 = distinct !DISubprogram(name: "f", scope: !1, file: !1, line: 1, type: !10, scopeLine: 1, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0)
!3 = !DIBasicType(name: "int", size: 32, align: 32, encoding: DW_ATE_signed)
!4 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus, file: !12, producer: "cc", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, globals: !{!11})
!5 = !DIFile(filename: "f.h", directory: "/src")
!6 = distinct !DISubprogram(name: "f", scope: !5, file: !5, line: 1, type: !10, scopeLine: 1, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !4)
!7 = distinct !DIGlobalVariable(name: "limit", scope: !5, file: !5, line: 4, type: !3, isLocal: true, isDefinition: true)
!8 = !DILocation(line: 2, scope: !6)
!9 = !DIFile(filename: "a.cpp", directory: "/src")
!10 = !DISubroutineType(types: !{null})
!11 = !DIGlobalVariableExpression(var: !7, expr: !DIExpression(DW_OP_constu, 18446744073709551614, DW_OP_stack_value))
!12 = !DIFile(filename: "b.cpp", directory: "/src")
!llvm.module.flags = !{!13}
!13 = !{i32 2, !"Debug Info Version", i32 3}
