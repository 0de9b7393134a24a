; RUN: opt -loop-reroll -instcombine -S %s | FileCheck %s
; RUN: opt -passes=sroa -sroa-strict-inbounds -S %s | FileCheck %s
