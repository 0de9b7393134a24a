; RUN: opt -S %s > %t
; RUN: grep -e 'ret i8\* %v' -e'load i8\*, i8\*\* %x' %t | count 2
; RUN: grep --fixed-strings --max-count 1 'load i8*, i8** %x' %t
; RUN: grep -A 1 -cF -- '(i8** %x)' %t
; RUN: grep --extended-regexp --regexp='ret (i8)\* %v' %t
; RUN: grep 'load i[0-9]\{1,2\}\*, i8\*\* %\(x\|y\)' %t
; RUN: echo 'int f(float* p);' | not grep -F 'double* p'
define i8* @f(i8** %x) {
  %v = load i8*, i8** %x
  ret i8* %v
}
