; RUN: echo 'declare void @f(i16*, ...)' | opt -S | FileCheck %s
CHECK: declare void @f(i16*, ...)
  CHECK-NOT: no IR (at all
