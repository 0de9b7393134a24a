; RUN: opt -S %s | grep {ret i32\\* null} | count 1
; RUN: opt -S %s | grep -F "store i32 1, i32* %p"
; RUN: opt -S %s | not grep '[%]v = load i8\*\* %[a-z]*$'
; RUN: opt -S %s | egrep 'call void @f\(i(8|16)\* '
; RUN: llc < %s | grep {leal.*(\$1)}
