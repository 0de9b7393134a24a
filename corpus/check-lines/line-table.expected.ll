; RUN: llc -mtriple=x86_64-linux -filetype=obj %s -o %t.o
; RUN: llvm-dwarfdump --debug-line %t.o | FileCheck %s
; CHECK: Address Line Column File ISA Discriminator OpIndex Flags
; CHECK-NEXT: ------------------ ------ ------ ------ --- ------------- ------- -------------
; CHECK: 0x{{[0-9a-f]+}} 2 7 1 0 0 0 is_stmt prologue_end
define void @f() !dbg !2 {
  ret void, !dbg !3
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!4}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: LineTablesOnly)
!1 = !DIFile(filename: "f.c", directory: "")
!2 = distinct !DISubprogram(name: "f", file: !1, line: 1, type: !5, unit: !0, spFlags: DISPFlagDefinition)
!3 = !DILocation(line: 2, column: 7, scope: !2)
!4 = !{i32 2, !"Debug Info Version", i32 3}
!5 = !DISubroutineType(types: !{})
