; RUN: opt < %s -analyze -scalar-evolution | FileCheck %s
; RUN: opt -loop-simplify -loop-accesses -analyze < %s > %t
; RUN: opt -cost-model -analyze -disable-output %s 2>&1 | FileCheck %s
; RUN: opt -basic-aa -da %s -analyze \
; RUN:   | FileCheck %s
