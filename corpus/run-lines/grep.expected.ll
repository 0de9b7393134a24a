; RUN: opt -S %s | grep 'ret ptr null' | count 1
; RUN: opt -S %s | grep -F "store i32 1, ptr %p"
; RUN: opt -S %s | not grep '[%]v = load ptr, ptr %[a-z]*$'
; RUN: opt -S %s | egrep 'call void @f\(ptr '
; RUN: llc < %s | grep 'leal.*($1)'
