; RUN: opt -passes=loop-vectorize -force-vector-interleave=2 -S %s
; RUN: opt -passes='coro-split<reuse-storage>' -S %s
; RUN: opt -passes='hardware-loops<force-hardware-loops;hardware-loop-decrement=1>' -S %s
; RUN: opt -passes='scalarizer<load-store>' -S %s
