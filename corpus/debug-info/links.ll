@count = global i32 0, align 4

define void @leaf() {
  ret void
}

define void @tick(i32* %by) {
  call void @llvm.dbg.declare(metadata i32* %by, metadata !7, metadata !12), !dbg !8
  call void @leaf()
  ret void, !dbg !8
}

declare void @llvm.dbg.declare(metadata, metadata, metadata)

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!13}
!0 = !DICompileUnit(language: DW_LANG_C_plus_plus, file: !1, subprograms: !2, retainedTypes: !{!6}, globals: !9)
!1 = !DIFile(filename: "tick.cpp", directory: "/src")
!2 = !{!3, !14}
!3 = !DISubprogram(name: "tick", scope: !1, file: !1, line: 1, type: !4, function: void (i32*)* @tick, variables: !{!7})
!4 = !DISubroutineType(types: !5)
!5 = !{null, !"_ZTS4Step"}
!6 = !DICompositeType(tag: DW_TAG_structure_type, name: "Step", size: 32, identifier: "_ZTS4Step")
!7 = !DILocalVariable(tag: DW_TAG_arg_variable, name: "by", arg: 1, scope: !3, type: !"_ZTS4Step")
!8 = !DILocation(line: 2, scope: !3)
!9 = !{!10, !11}
!10 = !DIGlobalVariable(name: "count", scope: !0, type: !6, variable: i32* @count)
!11 = !DIGlobalVariable(name: "limit", scope: !0, type: !6, variable: i32 -1)
!12 = !DIExpression(DW_OP_deref)
!13 = !{i32 2, !"Debug Info Version", i32 3}
!14 = !DISubprogram(name: "leaf", type: !4, function: void ()* @leaf)
