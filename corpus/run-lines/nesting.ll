; RUN: opt -instcombine -S < %s | FileCheck %s
; RUN: opt < %s -sroa -early-cse-memssa -verify -S | FileCheck %s
; RUN: opt -loop-rotate -licm -gvn -S %s | FileCheck %s
; RUN: opt -mem2reg -inline -dce -globaldce -S %s | FileCheck %s
; RUN: opt -enable-new-pm=0 -inline -indvars -loop-deletion -S %s | FileCheck %s
; RUN: opt -internalize -O2 -strip -S %s | FileCheck %s
; RUN: opt -domtree -loweratomic -S %s | FileCheck %s
; RUN: opt -asan -asan-module -S %s | FileCheck %s
; RUN: opt -scalarrepl -prune-eh -S %s | FileCheck %s
