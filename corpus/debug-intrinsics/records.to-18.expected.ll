define void @f(i32 %n) !dbg !3 {
  %slot = alloca i32, !DIAssignID !8
    call void @llvm.dbg.assign(metadata i1 poison, metadata !5, metadata !DIExpression(), metadata !8, metadata ptr %slot, metadata !DIExpression()), !dbg !7
    call void @llvm.dbg.declare(metadata ptr %slot, metadata !10, metadata !DIExpression()), !dbg !7
    call void @llvm.dbg.value(metadata !DIArgList(i32 %n, i32 1), metadata !5, metadata !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_stack_value)), !dbg !7
    call void @llvm.dbg.label(metadata !9), !dbg !7
  musttail call void @f(i32 %n), !dbg !7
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
declare void @llvm.dbg.assign(metadata, metadata, metadata, metadata, metadata, metadata)
declare void @llvm.dbg.declare(metadata, metadata, metadata)
declare void @llvm.dbg.value(metadata, metadata, metadata)
declare void @llvm.dbg.label(metadata)
