; The file comes first, and its name is a node of its own. A range has a count.
target triple = "x86_64-unknown-linux-gnu"

@total = global i32 0, !dbg !20

define i32 @add(i32 %a, i32 %b) !dbg !2 {
  %a.addr = alloca i32
  %b.addr = alloca i32
  %sum = alloca i32
  store i32 %a, ptr %a.addr
  store i32 %b, ptr %b.addr
  #dbg_declare(ptr %a.addr, !6, !DIExpression(), !10)
  #dbg_declare(ptr %b.addr, !7, !DIExpression(), !10)
  #dbg_declare(ptr %sum, !8, !DIExpression(), !11)
  %1 = add i32 %a, %b, !dbg !11
  store i32 %1, ptr %sum, !dbg !11
  store i32 %1, ptr @total, !dbg !12
  ret i32 %1, !dbg !13
}


!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!18}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !15, producer: "cc", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !{!19}, globals: !17)
!1 = !DIFile(filename: "add.c", directory: "/src")
!2 = distinct !DISubprogram(name: "add", scope: !1, file: !15, line: 3, type: !3, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0)
!3 = !DISubroutineType(types: !4)
!4 = !{!5, !5, !5}
!5 = !DIBasicType(name: "int", size: 32, align: 32, encoding: DW_ATE_signed)
!6 = !DILocalVariable(name: "a", arg: 1, scope: !2, file: !1, line: 3, type: !5)
!7 = !DILocalVariable(name: "b", arg: 2, scope: !2, file: !1, line: 3, type: !5)
!8 = !DILocalVariable(name: "sum", scope: !9, file: !1, line: 4, type: !5)
!9 = distinct !DILexicalBlock(scope: !2, file: !15, line: 3, column: 24)
!10 = !DILocation(line: 3, scope: !2)
!11 = !DILocation(line: 4, column: 7, scope: !9) ; the sum
!12 = !DILocation(line: 5, column: 3, scope: !9)
!13 = !DILocation(line: 6, column: 3, scope: !9)
!14 = distinct !DIGlobalVariable(name: "total", scope: null, file: !1, line: 1, type: !5, isLocal: false, isDefinition: true)
!15 = !DIFile(filename: "add.c", directory: "/src")
!16 = !{i32 0}
!17 = !{!20}
!18 = !{i32 1, !"Debug Info Version", i32 3}
!19 = !DICompositeType(tag: DW_TAG_array_type, baseType: !5, size: 128, align: 128, flags: DIFlagVector, elements: !{!21})
!20 = !DIGlobalVariableExpression(var: !14, expr: !DIExpression())
!21 = !DISubrange(count: 4)
