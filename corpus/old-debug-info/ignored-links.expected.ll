; What LLVM passed over is left out.
define void @f(i64 %x) !dbg !2 {
  #dbg_value(i64 %x, !5, !DIExpression(), !4)
  %y = add i64 %x, 1
  ret void, !dbg !8
}


!llvm.dbg.cu = !{!0}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, producer: "cc", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug)
!1 = !DIFile(filename: "a.c", directory: "/src")
!2 = distinct !DISubprogram(name: "f", scope: !1, file: !1, line: 1, type: !6, scopeLine: 1, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3 = !DIBasicType(name: "long", size: 64, align: 64, encoding: DW_ATE_signed)
!4 = !DILocation(line: 2, scope: !2)
!5 = !DILocalVariable(name: "x", arg: 1, scope: !2, file: !1, line: 1, type: !7)
!6 = !DISubroutineType(types: !{null})
!7 = !DIBasicType(tag: DW_TAG_unspecified_type)
!8 = !DILocation(line: 1, scope: !2)
!llvm.module.flags = !{!9}
!9 = !{i32 2, !"Debug Info Version", i32 3}
