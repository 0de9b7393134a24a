; The pieces of 3.6 count bytes.
define void @f(i32 %half, i64 %whole, ptr %copy) !dbg !2 {
  #dbg_value(i32 %half, !5, !8, !4)
  #dbg_value(i64 %whole, !6, !DIExpression(), !4)
  #dbg_declare(ptr %copy, !7, !DIExpression(), !4)
  ret void, !dbg !4
}


!llvm.dbg.cu = !{!0}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, producer: "cc", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug)
!1 = !DIFile(filename: "a.c", directory: "/src")
!2 = distinct !DISubprogram(name: "f", scope: !1, file: !1, line: 1, type: !10, scopeLine: 1, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3 = !DIBasicType(name: "long", size: 64, align: 64, encoding: DW_ATE_signed)
!4 = !DILocation(line: 2, scope: !2)
!5 = !DILocalVariable(name: "half", arg: 1, scope: !2, file: !1, line: 1, type: !3)
!6 = !DILocalVariable(name: "whole", arg: 2, scope: !2, file: !1, line: 1, type: !3)
!7 = !DILocalVariable(name: "copy", arg: 3, scope: !2, file: !1, line: 1, type: !3)
!8 = !DIExpression(DW_OP_LLVM_fragment, 32, 32)
!9 = !DIExpression(DW_OP_LLVM_fragment, 0, 64)
!10 = !DISubroutineType(types: !{null})
!llvm.module.flags = !{!11}
!11 = !{i32 2, !"Debug Info Version", i32 3}
