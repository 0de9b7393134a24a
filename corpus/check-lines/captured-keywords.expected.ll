; RUN: opt -S %s | FileCheck %s
; CHECK: #dbg_value(i8 %a, [[VAR:![0-9]+]], {{!.*}}, [[AT:![0-9]+]])
; CHECK: #dbg_value(i8 %b,
; CHECK-SAME: [[VAR]], !DIExpression(), [[AT]]
; CHECK: ret void, !dbg [[AT]]
define void @f(i8 %a, i8 %b) !dbg !2 {
  #dbg_value(i8 %a, !3, !DIExpression(), !4)
  #dbg_value(i8 %b, !3, !DIExpression(), !4)
  ret void, !dbg !4
}


!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!5}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "f.c", directory: "")
!2 = distinct !DISubprogram(name: "f", unit: !0, spFlags: DISPFlagDefinition)
!3 = !DILocalVariable(name: "v", scope: !2)
!4 = !DILocation(line: 2, scope: !2)
!5 = !{i32 2, !"Debug Info Version", i32 3}
