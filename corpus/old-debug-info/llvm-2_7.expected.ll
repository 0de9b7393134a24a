; A header is a unit too, a function is known by its name, and arguments by their order.
target triple = "x86_64-unknown-linux-gnu"

@total = global i32 0, !dbg !15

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
!0 = distinct !DICompileUnit(language: DW_LANG_C89, file: !16, producer: "cc", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, globals: !{!15})
!1 = !DIFile(filename: "add.h", directory: "/src")
!2 = distinct !DISubprogram(name: "add", linkageName: "add", scope: !0, file: !16, line: 3, type: !17, scopeLine: 3, spFlags: DISPFlagDefinition, unit: !0)
!3 = !DIDerivedType(tag: DW_TAG_typedef, name: "count", scope: !0, file: !1, line: 1, baseType: !5)
!5 = !DIBasicType(name: "int", size: 32, align: 32, encoding: DW_ATE_signed)
!6 = !DILocalVariable(name: "a", arg: 1, scope: !2, file: !16, line: 3, type: !5)
!7 = !DILocalVariable(name: "b", arg: 2, scope: !2, file: !16, line: 3, type: !5)
!8 = !DILocalVariable(name: "sum", scope: !9, file: !16, line: 4, type: !5)
!9 = distinct !DILexicalBlock(scope: !2, file: !16)
!10 = !DILocation(line: 3, scope: !2)
!11 = !DILocation(line: 4, column: 7, scope: !9) ; the sum
!12 = !DILocation(line: 5, column: 3, scope: !9)
!13 = !DILocation(line: 6, column: 3, scope: !9)
!14 = distinct !DIGlobalVariable(name: "total", scope: !0, file: !16, line: 1, type: !3, isLocal: false, isDefinition: true)
!15 = !DIGlobalVariableExpression(var: !14, expr: !DIExpression())
!16 = !DIFile(filename: "add.c", directory: "/src")
!17 = !DISubroutineType(types: !{!5})
!llvm.module.flags = !{!18}
!18 = !{i32 2, !"Debug Info Version", i32 3}
