; RUN: opt -loop-vectorize -force-vector-unroll=2 -S %s
; RUN: opt -enable-coroutines -coro-split -reuse-storage-in-coroutine-frame -S %s
; RUN: opt -hardware-loops -force-hardware-loops=true -hardware-loop-decrement 1 -S %s
; RUN: opt -passes=scalarizer -scalarize-load-store -enable-new-pm -S %s
