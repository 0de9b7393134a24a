; RUN: opt %s -sroa \
; RUN:   -instcombine \
; RUN:   -dce -S \
; RUN:   | FileCheck %s && opt --adce %s -o %t -simplifycfg
;RUN:	not opt -lint -opaque-pointers <%s 2>&1 |FileCheck %s
; RUN: llvm-as -opaque-pointers=0 < %s | llc -opaque-pointers -o - |& FileCheck %s
; RUN: %if x86-registered-target %{ opt -gvn %s %}
; RUN: %clang -Xclang -no-opaque-pointers %s 2>&1 |& cat
