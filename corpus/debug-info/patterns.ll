; RUN: opt -S %s | FileCheck %s
; What a pattern leaves out does not make it old.
; CHECK: !DICompileUnit(language: DW_LANG_C99, file: !1)
; CHECK: !DISubprogram(name: "f")
; CHECK: !DIExpression(DW_OP_deref, DW_OP_plus_uconst, 8)
