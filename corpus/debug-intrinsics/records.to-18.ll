define void @f(i32 %n) !dbg !3 {
  %slot = alloca i32, !DIAssignID !8
    #dbg_assign(i1 poison, !5, !DIExpression(), !8, ptr %slot, !DIExpression(), !7)
    #dbg_declare(ptr %slot, !10, !DIExpression(), !7)
    #dbg_value(!DIArgList(i32 %n, i32 1), !5, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_stack_value), !7)
    #dbg_value(i32 %n, !5, !DIExpression(DW_OP_LLVM_extract_bits_zext, 0, 3), !7)
    #dbg_label(!9, !7)
  musttail call void @f(i32 %n), !dbg !7
    #dbg_value(i32 0, !5, !DIExpression(), !7)
  ret void, !dbg !7
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "f.c", directory: "/src")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", file: !1, type: !4, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DISubroutineType(types: !{null})
!5 = !DILocalVariable(name: "n", scope: !3, type: !6)
!6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!7 = !DILocation(line: 1, scope: !3)
!8 = distinct !DIAssignID()
!9 = !DILabel(scope: !3, name: "end", file: !1, line: 2)
!10 = !DILocalVariable(name: "slot", scope: !3, type: !6)
