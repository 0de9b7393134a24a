define void @f(ptr %0) !dbg !3 {
    #dbg_value(ptr %0, !4, !DIExpression(), !5)
  %2 = load ptr, ptr %0
    #dbg_value(!DIArgList(ptr %0, ptr %2), !4, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus), !5)
  ret void
}

!llvm.module.flags = !{!0}
!llvm.dbg.cu = !{!1}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C99, file: !2)
!2 = !DIFile(filename: "f.c", directory: "")
!3 = distinct !DISubprogram(name: "f", unit: !1, spFlags: DISPFlagDefinition)
!4 = !DILocalVariable(name: "p", scope: !3)
!5 = !DILocation(line: 1, scope: !3)
