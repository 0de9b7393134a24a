define i32 @f(i32* %p) !dbg !2 {
  %1 = load i32, i32* %p
  tail call void @llvm.dbg.value(metadata i32 %1, i64 0, metadata !3, metadata !DIExpression()) nounwind, !dbg !4 ; stays
  call void @llvm.dbg.value(metadata i32 %1, i64 4, metadata !3, metadata !DIExpression()), !dbg !4
  call void @llvm.dbg.value(metadata !7, i64 0, ; a constant
                            metadata !3, metadata !DIExpression())
  call void @llvm.dbg.addr(metadata i32* %p, metadata !3, metadata !DIExpression()), !dbg !4
  call void @llvm.dbg.label(metadata !5), !dbg !4
  %2 = add i32 %1, 1
  ret i32 %2
}

declare void @llvm.dbg.value(metadata, i64, metadata, metadata)
declare void @llvm.dbg.addr(metadata, metadata, metadata)
declare void @llvm.dbg.label(metadata)

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!6}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "f.c", directory: "/src")
!2 = distinct !DISubprogram(name: "f", spFlags: DISPFlagDefinition, unit: !0)
!3 = !DILocalVariable(name: "x", scope: !2)
!4 = !DILocation(line: 2, scope: !2)
!5 = !DILabel(scope: !2, name: "out", file: !1, line: 3)
!6 = !{i32 2, !"Debug Info Version", i32 3}
!7 = !{i32 7}
