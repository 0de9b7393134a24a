; RUN: opt -S %s | FileCheck %s
; CHECK: attributes #0 = { "frame-pointer"="{{.*}}" }
; CHECK: attributes #0 = { "frame-pointer"="all" }
declare void @f(ptr) "frame-pointer"="all"
