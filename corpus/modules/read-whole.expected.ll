; RUN: llvm-as < %s
target triple = "x86_64-unknown-linux-gnu"
target triple = "x86_64-unknown-linux-gnu"
@first = global ptr null

; ModuleID = 'pasted.c'
@second = global ptr null
