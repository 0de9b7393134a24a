; RUN: opt -passes="lower-switch,loop(simple-loop-unswitch<nontrivial>)" -S %s
; RUN: opt -passes 'require<target-ir>,loop-mssa(licm)' -S %s
; RUN: opt -passes='function(sroa),coro-early,function(dce)' -S %s
; RUN: opt -passes=msan -S %s
