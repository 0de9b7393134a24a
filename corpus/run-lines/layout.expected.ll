; RUN: opt %s -passes=sroa,instcombine,dce \
; RUN:   -S \
; RUN:   | FileCheck %s && opt -passes=adce,simplifycfg %s -o %t
;RUN:	not opt -passes=lint <%s 2>&1 |FileCheck %s
; RUN: llvm-as < %s | llc -o - 2>&1 | FileCheck %s
; RUN: %if x86-registered-target %{ opt -passes=gvn %s %}
; RUN: %clang %s 2>&1 | cat
