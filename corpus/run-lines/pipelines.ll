; RUN: opt -passes="lowerswitch,loop(unswitch<nontrivial>)" -S %s
; RUN: opt -passes 'require<targetir>,loop(licm)' -S %s
; RUN: opt -passes='function(sroa,coro-early,dce)' -S %s
; RUN: opt -passes='module(msan-module),function(msan)' -S %s
