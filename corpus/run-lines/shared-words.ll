; DEFINE: %{name} = lowerswitch
; RUN: opt -passes=dce,%{name} -S %s
; RUN: opt %if a %{ -sroa %} %else %{ -mem2reg %} %if b %{ -gvn %} %else %{ -dce %} -S %s
; RUN: (opt -sroa -S %s; opt -gvn -S %s) | FileCheck %s
; RUN: cp %s %t-preload.ll && opt -adce %t-preload.ll
; RUN: opt %loadMine -mem2reg -mine %s
; END.
; RUN: opt -sroa
