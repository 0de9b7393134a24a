declare void @llvm.dbg.declare(metadata, metadata, metadata)

define void @f(i32* %result) !dbg !3 {
  call void @llvm.dbg.declare(metadata i32* %result, metadata !4, metadata !5), !dbg !6
  ret void
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: FullDebug)
!3 = distinct !DISubprogram(name: "f", unit: !0, variables: !{})
!4 = !DILocalVariable(name: "result", scope: !3)
!5 = !DIExpression(DW_OP_deref)
!6 = !DILocation(line: 1, scope: !3)
