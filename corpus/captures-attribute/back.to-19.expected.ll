declare void @f(ptr noalias nocapture, ptr readonly, ptr nocapture)

; RUN: opt -S %s | FileCheck %s
; CHECK: define void @g(ptr noalias nocapture noundef readonly dereferenceable(4) %p)
define void @g(ptr noalias noundef readonly nocapture dereferenceable(4) %p) {
  call void @f(ptr nocapture %p, ptr %p, ptr %p)
  ret void
}
