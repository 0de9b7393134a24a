target triple = "amdgcn-amd-amdhsa"

define i32 @sum(i32 %n) !dbg !3 {
  %slot.private = alloca i32, align 4, addrspace(5)
  %1 = addrspacecast ptr addrspace(5) %slot.private to ptr
  %row.private = alloca i8, i32 %n, addrspace(5), !dbg !5
  %row = addrspacecast ptr addrspace(5) %row.private to ptr, !dbg !5
  %slot.private1 = alloca i64, addrspace(5)
  addrspacecast ptr addrspace(5) %slot.private1 to ptr
  #dbg_declare(ptr addrspace(5) %slot.private, !4, !DIExpression(), !5)
  %bytes = bitcast ptr %1 to ptr
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %slot.private)
  store i64 0, ptr %2
  %3 = load i32, ptr %1
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %slot.private)
  ret i32 %3
}

declare void @llvm.lifetime.start.p0(ptr)
declare void @llvm.lifetime.end.p0(ptr)

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "sum.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "sum", unit: !0, type: !DISubroutineType(types: !{}), spFlags: DISPFlagDefinition)
!4 = !DILocalVariable(name: "total", scope: !3, type: !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed))
!5 = !DILocation(line: 1, scope: !3)
declare void @llvm.lifetime.start.p5(ptr addrspace(5))
declare void @llvm.lifetime.end.p5(ptr addrspace(5))
