; RUN: opt -aa-pipeline=basic-aa -passes=gvn -S %s | FileCheck %s
; RUN: opt -aa-pipeline=basic-aa,tbaa,globals-aa -passes='function(dse),require<globals-aa>,function(gvn)' -S %s | FileCheck %s
; RUN: opt -aa-pipeline=tbaa -passes=dse -S %s | FileCheck %s
; The flags never read the metadata below, and the default pipeline would.
; RUN: opt -aa-pipeline=basic-aa -passes=dse -S %s | FileCheck %s

define void @f(ptr %p) {
  store i32 0, ptr %p, !alias.scope !0
  ret void
}

!0 = !{}
