declare void @f(ptr noalias captures(none), ptr captures(address, ret: provenance) readonly, ptr nocapture)

; RUN: opt -S %s | FileCheck %s
; CHECK: define void @g(ptr noalias noundef readonly captures(none) dereferenceable(4) %p)
define void @g(ptr noalias noundef readonly captures(none) dereferenceable(4) %p) {
  call void @f(ptr captures(none) %p, ptr captures(ret: address) %p, ptr %p)
  ret void
}
