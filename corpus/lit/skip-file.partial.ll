; llup: skip
; RUN: opt -instcombine -S %s | FileCheck %s
; CHECK: i32* %p
declare void @f(i32* %p)
