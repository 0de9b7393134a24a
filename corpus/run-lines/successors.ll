; RUN: opt -jump-threading -print-lvi-after-jump-threading -disable-output %s
; RUN: opt -O3 -disable-slp-vectorization -disable-loop-vectorization=false -S %s
; RUN: opt -bb-vectorize -bb-vectorize-req-chain-depth=2 -S %s
; RUN: opt -licm -loop-index-split -load-combine -S %s
; RUN: opt -raiseallocs -lowerbitsets -S %s
; RUN: llc -riscv-enable-subreg-liveness=false %s -o %t.s
; RUN: llvm-lto2 run -use-new-pm %t.bc -o %t.o
