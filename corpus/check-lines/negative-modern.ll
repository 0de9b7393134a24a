; In a new test these words can only be about parameters.
; RUN: opt -S %s | FileCheck %s
; CHECK-NOT: readonly
declare void @f(ptr) memory(read)
