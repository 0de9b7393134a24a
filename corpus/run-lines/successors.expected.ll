; RUN: opt -passes='jump-threading,print<lazy-value-info>' -disable-output %s
; RUN: opt -O3 -vectorize-slp=false -vectorize-loops -S %s
; RUN: opt -passes=slp-vectorizer -S %s
; RUN: opt -passes='loop-mssa(licm),loop(loop-bound-split),aggressive-instcombine' -S %s
; RUN: opt -passes=lowertypetests -S %s
; RUN: llc -enable-subreg-liveness=false %s -o %t.s
; RUN: llvm-lto2 run %t.bc -o %t.o
