; RUN: opt -passes=sroa,gvn \
; RUN:   -S %s -o %t
; RUN: opt -passes=sroa,gvn,dce \
; The next pass matters most.
; RUN:    \
; It is followed by this one.
; RUN:   -S %s -o %t
; RUN: opt -S %s -passes=sroa,dce
