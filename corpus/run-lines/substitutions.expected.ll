; DEFINE: %{pass} = -passes=sroa,dce
; DEFINE: %{prefix} = CHECK
; DEFINE: %{check} = opt %{pass} \
; DEFINE:   -S %s | FileCheck %s --check-prefix=%{prefix}
; RUN: %{check}
; REDEFINE: %{pass} = -passes=mem2reg,instsimplify,dce
; REDEFINE: %{prefix} = other
; RUN: %{check}
; RUN: opt %if shell %{ -passes=sroa,gvn %} %else %{ -passes=sroa,early-cse%} -S %s | FileCheck %s
; RUN: opt -passes=sroa %if !shell %{ -passes=sroa,gvn %} -S %s | FileCheck %s
; RUN: %if shell %{ opt -passes=sroa -S %s %} %else %{ opt -passes=mem2reg -S %s %} | FileCheck %s
; RUN: opt -passes=sroa,lower-switch -S %s | FileCheck %s
; CHECK: ret ptr %p
; other: ret ptr %p
define ptr @f(ptr %p) {
  %slot = alloca ptr
  store ptr %p, ptr %slot
  %q = load ptr, ptr %slot
  ret ptr %q
}
