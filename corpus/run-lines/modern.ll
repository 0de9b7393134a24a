; RUN: opt -passes='function(loop-mssa(licm<allowspeculation>),print<loops>),invalidate<all>' %s
; RUN: opt -O2 -S %s | FileCheck %s
; The passes of code generation are still flags.
; RUN: opt -mtriple=x86_64 -codegenprepare -instcombine -S %s | FileCheck %s
; RUN: opt -strip-debug -S %s | grep 'call.*@f'
; RUN: llc -O2 -verify-machineinstrs %s -o - | grep 'jmpq \*%rax'
; RUN: echo "opt -instcombine" > %t
; To see it, run opt -instcombine.
