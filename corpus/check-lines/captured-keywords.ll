; RUN: opt -S %s | FileCheck %s
; CHECK: call void @llvm.dbg.value(metadata i8 %a, [[VAR:metadata ![0-9]+]], {{metadata !.*}}), [[AT:!dbg ![0-9]+]]
; CHECK: call void @llvm.dbg.value(metadata i8 %b,
; CHECK-SAME: [[VAR]], metadata !DIExpression()), [[AT]]
; CHECK: ret void, [[AT]]
define void @f(i8 %a, i8 %b) !dbg !2 {
  call void @llvm.dbg.value(metadata i8 %a, metadata !3, metadata !DIExpression()), !dbg !4
  call void @llvm.dbg.value(metadata i8 %b, metadata !3, metadata !DIExpression()), !dbg !4
  ret void, !dbg !4
}

declare void @llvm.dbg.value(metadata, metadata, metadata)

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!5}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "f.c", directory: "")
!2 = distinct !DISubprogram(name: "f", unit: !0, spFlags: DISPFlagDefinition)
!3 = !DILocalVariable(name: "v", scope: !2)
!4 = !DILocation(line: 2, scope: !2)
!5 = !{i32 2, !"Debug Info Version", i32 3}
