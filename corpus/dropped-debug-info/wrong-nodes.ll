define void @f(i32 %x) !dbg !1 {
    #dbg_value(i32 %x, !3, !DIExpression(), !4)
  ret void, !dbg !3
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!6}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "f.c", directory: "/src")
!2 = distinct !DISubprogram(name: "f", spFlags: DISPFlagDefinition, unit: !0)
!3 = !DILocalVariable(name: "x", scope: !2)
!4 = !DILocation(line: 2, scope: !2)
!5 = !DILabel(scope: !2, name: "out", file: !1, line: 3)
!6 = !{i32 2, !"Debug Info Version", i32 3}
