define void @f() !dbg !0 {
  ret void, !dbg !1
}

!llvm.dbg.sp = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DISubprogram(name: "f", isDefinition: true, variables: !{null})
!1 = !DILocation(line: 1, scope: !0)
!2 = !{i32 2, !"Debug Info Version", i32 3}
