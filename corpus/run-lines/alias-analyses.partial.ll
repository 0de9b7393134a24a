; RUN: opt -basicaa -gvn -S %s | FileCheck %s
; RUN: opt -tbaa -dse -globalsmodref-aa -gvn -S %s | FileCheck %s
; RUN: opt -disable-basic-aa -tbaa -dse -S %s | FileCheck %s
; The flags never read the metadata below, and the default pipeline would.
; RUN: opt -dse -S %s | FileCheck %s

define void @f(ptr %p) {
  store i32 0, ptr %p, !alias.scope !0
  ret void
}

!0 = !{}
