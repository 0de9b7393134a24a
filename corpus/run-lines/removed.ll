; RUN: opt -loop-reroll -instcombine -S %s | FileCheck %s
; RUN: opt -passes=jump-threading -print-lvi-after-jump-threading -S %s | FileCheck %s
