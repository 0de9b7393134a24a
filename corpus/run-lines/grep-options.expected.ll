; RUN: opt -S %s > %t
; RUN: grep -e 'ret ptr %v' -e'load ptr, ptr %x' %t | count 2
; RUN: grep --fixed-strings --max-count 1 'load ptr, ptr %x' %t
; RUN: grep -A 1 -cF -- '(ptr %x)' %t
; RUN: grep --extended-regexp --regexp='ret ptr %v' %t
; RUN: grep 'load ptr, ptr %\(x\|y\)' %t
; RUN: echo 'int f(float* p);' | not grep -F 'double* p'
define ptr @f(ptr %x) {
  %v = load ptr, ptr %x
  ret ptr %v
}
