; llup: skip-next-line
; RUN: opt-14 -instcombine -S %s
; RUN: opt -instcombine -S %s | FileCheck %s
declare void @new(i32*)
; llup: skip
declare void @old(i32*)
; llup: skip
this is no IR
; llup: skip
; CHECK: @old(i32*)
; CHECK: @new(i32*)
