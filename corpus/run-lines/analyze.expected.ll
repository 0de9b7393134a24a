; RUN: opt < %s -disable-output -passes='print<scalar-evolution>' 2>&1 | FileCheck %s
; RUN: opt -passes='loop-simplify,print<access-info>' -disable-output < %s > %t 2>&1
; RUN: opt -passes='print<cost-model>' -disable-output %s 2>&1 | FileCheck %s
; RUN: opt -aa-pipeline=basic-aa -passes='print<da>' %s -disable-output 2>&1 \
; RUN:   | FileCheck %s
