; Locations that LLVM once did without, or did not hold to their function.
define void @inner(i32 %x) !dbg !4 {
  #dbg_value(i32 %x, !6, !DIExpression(), !16) ; none
  ret void, !dbg !7
}

define void @outer(i32 %y) !dbg !5 {
  call void @inner(i32 %y), !dbg !17 ; could be inlined
  #dbg_value(i32 %y, !9, !DIExpression(), !18) ; that of the call that was inlined
  #dbg_value(i32 %y, !11, !DIExpression(), !8) ; that of another inlined call
  call void @elsewhere(), !dbg !19 ; in another function
  call void @elsewhere(), !dbg !20 ; with no scope
  ret void, !dbg !8
}

define void @plain(i32 %z) !dbg !14 {
  #dbg_value(i32 %z, !13, !DIExpression(), !21) ; no scope, in a function with no subprogram
  ret void
}

declare void @elsewhere()

!llvm.dbg.cu = !{!0}
!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus, file: !1, producer: "cc", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug)
!1 = !DIFile(filename: "a.cpp", directory: "/src")
!2 = !DIBasicType(name: "int", size: 32, align: 32, encoding: DW_ATE_signed)
!3 = !DISubroutineType(types: !{null})
!4 = distinct !DISubprogram(name: "inner", scope: !1, file: !1, line: 1, type: !3, scopeLine: 1, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!5 = distinct !DISubprogram(name: "outer", scope: !1, file: !1, line: 5, type: !3, scopeLine: 5, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!6 = !DILocalVariable(name: "x", arg: 1, scope: !4, file: !1, line: 1, type: !2)
!7 = !DILocation(line: 2, scope: !4)
!8 = !DILocation(line: 6, scope: !5)
!9 = !DILocalVariable(name: "x", arg: 1, scope: !4, file: !1, line: 1, type: !2)
!10 = !DILocation(line: 2, scope: !4, inlinedAt: !8)
!11 = !DILocalVariable(name: "y", arg: 1, scope: !5, file: !1, line: 5, type: !2)
!12 = !{i32 7, i32 0, null, null}
!13 = !DILocalVariable(name: "z", arg: 1, scope: !14, file: !1, line: 9, type: !2)
!15 = !DISubroutineType(types: !{null})
!14 = distinct !DISubprogram(name: "plain", scope: null, file: !1, type: !15, spFlags: DISPFlagDefinition, unit: !0)
!16 = !DILocation(line: 1, scope: !4)
!17 = !DILocation(line: 0, scope: !5)
!18 = !DILocation(line: 1, scope: !4, inlinedAt: !8)
!19 = !DILocation(line: 2, scope: !4, inlinedAt: !17)
!20 = !DILocation(line: 7, scope: !5)
!21 = !DILocation(line: 9, scope: !14)
!llvm.module.flags = !{!22}
!22 = !{i32 2, !"Debug Info Version", i32 3}
