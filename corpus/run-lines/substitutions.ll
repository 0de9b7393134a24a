; DEFINE: %{pass} = -sroa
; DEFINE: %{prefix} = CHECK
; DEFINE: %{check} = opt %{pass} -dce \
; DEFINE:   -S %s | FileCheck %s --check-prefix=%{prefix}
; RUN: %{check}
; REDEFINE: %{pass} = -mem2reg -instsimplify
; REDEFINE: %{prefix} = other
; RUN: %{check}
; RUN: opt -sroa %if shell %{ -gvn %} %else %{ -early-cse%} -S %s | FileCheck %s
; RUN: opt -sroa %if !shell %{ -gvn %} -S %s | FileCheck %s
; RUN: %if shell %{ opt -sroa -S %s %} %else %{ opt -mem2reg -S %s %} | FileCheck %s
; RUN: opt -passes=sroa,\
; RUN:lowerswitch -S %s | FileCheck %s
; CHECK: ret i8* %p
; other: ret i8* %p
define i8* @f(i8* %p) {
  %slot = alloca i8*
  store i8* %p, i8** %slot
  %q = load i8*, i8** %slot
  ret i8* %q
}
