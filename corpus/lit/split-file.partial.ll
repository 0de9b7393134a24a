; RUN: split-file %s %t
; RUN: llvm-link -S %t/a.ll %t/b.ll | FileCheck %s
; RUN: not llvm-as %t/bad.ll

;--- a.ll
declare void @f(i8*)
;--- b.ll
declare void @f(i8*)
; CHECK: declare void @f(i8*)
;--- bad.ll
@g = global i8* null
@h = global
;--- symbols.txt
i8* f*
