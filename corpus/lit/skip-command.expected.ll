; RUN: opt -sroa \
; llup: skip-next-line
; RUN:   -gvn \
; RUN:   -dce -S %s | grep 'ptr null'
; RUN: opt -passes=sroa -S %s
