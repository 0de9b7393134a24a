; RUN: opt -sroa \
; RUN:   -gvn \
; RUN:   -S %s -o %t
; RUN: opt -sroa \
; The next pass matters most.
; RUN:   -gvn \
; It is followed by this one.
; RUN:   -dce -S %s -o %t
; RUN: opt -S %s -sroa \
; RUN:   -dce
