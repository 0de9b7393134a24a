; RUN: split-file %s %t
; RUN: llvm-link -S %t/a.ll %t/b.ll | FileCheck %s
; RUN: not llvm-as %t/bad.ll

;--- a.ll
declare void @f(ptr)
;--- b.ll
declare void @f(ptr)
; CHECK: declare void @f(ptr)
;--- bad.ll
@g = global ptr null
@h = global
;--- symbols.txt
i8* f*
