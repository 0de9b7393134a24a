; RUN: llvm-as < %s
target triple = "x86_64-unknown-linux-gnu"
@first = global i8* null

; ModuleID = 'pasted.c'
target triple = "x86_64-unknown-linux-gnu"
@second = global i8* null
