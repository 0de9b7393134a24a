@untyped = global i32 0, !dbg !6
@whole = global i32 0, !dbg !8
define void @f(i32 %x) !dbg !12 {
  #dbg_value(i32 %x, !14, !DIExpression(DW_OP_LLVM_fragment, 0, 32), !15)
  #dbg_value(i32 %x, !14, !DIExpression(DW_OP_LLVM_fragment, 0, 16), !15)
  ret void
}
define void @thunk() !dbg !13 {
  ret void
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!1 = !DIFile(filename: "a.cpp", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !{}
!4 = !DISubroutineType(types: !5)
!5 = !{null}
!0 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !1, emissionKind: FullDebug, retainedTypes: !{!11}, globals: !{!6, !8})
!6 = !DIGlobalVariableExpression(var: !7, expr: !DIExpression())
!7 = distinct !DIGlobalVariable(name: "untyped", scope: !0, isDefinition: true)
!8 = !DIGlobalVariableExpression(var: !9, expr: !DIExpression(DW_OP_LLVM_fragment, 0, 32))
!9 = distinct !DIGlobalVariable(name: "whole", scope: !0, type: !10, isDefinition: true)
!10 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!11 = !DICompositeType(tag: DW_TAG_structure_type, name: "s", flags: 17, elements: !5)
!12 = distinct !DISubprogram(name: "f", type: !DISubroutineType(cc: DW_CC_LLVM_OpenCLKernel, types: !5), spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !16)
!13 = distinct !DISubprogram(name: "thunk", type: !4, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !16)
!14 = !DILocalVariable(name: "x", arg: 1, scope: !12, type: !10)
!15 = !DILocation(line: 1, scope: !12)
!16 = !{!14}
