; RUN: opt -S %s | FileCheck %s
; CHECK: attributes #0 = { "no-frame-pointer-elim"="{{.*}}" }
; CHECK: attributes #0 = { "no-frame-pointer-elim"="true" }
declare void @f(i8*) "no-frame-pointer-elim"="true"
