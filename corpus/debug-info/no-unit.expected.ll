define void @f() !dbg !0 {
  ret void, !dbg !1
}

!llvm.module.flags = !{!2}
!0 = distinct !DISubprogram(name: "f", isDefinition: true, retainedNodes: !{}, unit: !3)
!1 = !DILocation(line: 1, scope: !0)
!2 = !{i32 2, !"Debug Info Version", i32 3}
!llvm.dbg.cu = !{!3}
!3 = distinct !DICompileUnit(language: DW_LANG_C, file: !DIFile(filename: "<unknown>", directory: ""), emissionKind: NoDebug)
