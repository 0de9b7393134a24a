define i32 @f(ptr %p) !dbg !2 {
  %1 = load i32, ptr %p
  #dbg_value(i32 %1, !3, !DIExpression(), !4) ; stays
  #dbg_value(i32 7, ; a constant
                            !3, !DIExpression(), !DILocation(line: 0, scope: !2))
  #dbg_value(ptr %p, !3, !DIExpression(DW_OP_deref), !4)
  #dbg_label(!5, !4)
  %2 = add i32 %1, 1
  ret i32 %2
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
!7 = !{i32 7}
