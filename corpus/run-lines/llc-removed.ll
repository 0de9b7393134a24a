; RUN: %llc_dwarf -enable-unsafe-fp-math %s -o %t
; RUN: llc -run-pass=none,ppc-expand-isel %s -o %t
; RUN: llvm-readobj --raw-relr %t
; A new test gets the new defaults.
; RUN: llc -march=bpf %s -o %t
; RUN: not --crash llc -verify-machineinstrs %s -o %t
