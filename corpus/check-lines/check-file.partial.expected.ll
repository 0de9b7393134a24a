; RUN: echo 'declare void @f(i16*, ...)' | opt -S | FileCheck %s
CHECK: declare void @f(ptr, ...)
  CHECK-NOT: no IR (at all
