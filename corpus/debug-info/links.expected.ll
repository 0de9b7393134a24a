@count = global i32 0, align 4, !dbg !15

define void @leaf() !dbg !14 {
  ret void
}

define void @tick(ptr %by) !dbg !3 {
  #dbg_declare(ptr %by, !7, !DIExpression(), !8)
  call void @leaf(), !dbg !DILocation(line: 0, scope: !3)
  ret void, !dbg !8
}


!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!13}
!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus, file: !1, retainedTypes: !{!6}, globals: !9, emissionKind: FullDebug)
!1 = !DIFile(filename: "tick.cpp", directory: "/src")
!2 = !{!3, !14}
!3 = distinct !DISubprogram(name: "tick", scope: !1, file: !1, line: 1, type: !4, retainedNodes: !{!7}, unit: !0)
!4 = !DISubroutineType(types: !5)
!5 = !{null, !6}
!6 = !DICompositeType(tag: DW_TAG_structure_type, name: "Step", size: 32, identifier: "_ZTS4Step")
!7 = !DILocalVariable(name: "by", arg: 1, scope: !3, type: !6)
!8 = !DILocation(line: 2, scope: !3)
!9 = !{!15, !16}
!10 = !DIGlobalVariable(name: "count", scope: !0, type: !6)
!11 = !DIGlobalVariable(name: "limit", scope: !0, type: !6)
!12 = !DIExpression(DW_OP_deref)
!13 = !{i32 2, !"Debug Info Version", i32 3}
!14 = distinct !DISubprogram(name: "leaf", type: !4, unit: !0)
!15 = !DIGlobalVariableExpression(var: !10, expr: !DIExpression())
!16 = !DIGlobalVariableExpression(var: !11, expr: !DIExpression(DW_OP_constu, 4294967295, DW_OP_stack_value))
