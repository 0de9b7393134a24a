target triple = "amdgcn-amd-amdhsa"

define i32 @sum(i32 %n) !dbg !3 {
  %1 = alloca i32, align 4
  %row = alloca i8, i32 %n, !dbg !5
  alloca i64
  call void @llvm.dbg.declare(metadata i32* %1, metadata !4, metadata !DIExpression()), !dbg !5
  %bytes = bitcast i32* %1 to i8*
  call void @llvm.lifetime.start.p0i8(i64 4, i8* %bytes)
  store i64 0, i64* %2
  %3 = load i32, i32* %1
  call void @llvm.lifetime.end.p0i8(i64 4, i8* %bytes)
  ret i32 %3
}

declare void @llvm.dbg.declare(metadata, metadata, metadata)
declare void @llvm.lifetime.start.p0i8(i64, i8*)
declare void @llvm.lifetime.end.p0i8(i64, i8*)

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "sum.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "sum", unit: !0, type: !DISubroutineType(types: !{}), spFlags: DISPFlagDefinition)
!4 = !DILocalVariable(name: "total", scope: !3, type: !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed))
!5 = !DILocation(line: 1, scope: !3)
