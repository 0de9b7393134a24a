; RUN: opt -sroa \
; llup: skip-next-line
; RUN:   -gvn \
; RUN:   -dce -S %s | grep 'i8\* null'
; RUN: opt -sroa -S %s
