; llup: skip-next-line
; RUN: opt-14 -instcombine -S %s
; RUN: opt -passes=instcombine -S %s | FileCheck %s
declare void @new(ptr)
; llup: skip
declare void @old(i32*)
; llup: skip
this is no IR
; llup: skip
; CHECK: @old(i32*)
; CHECK: @new(ptr)
