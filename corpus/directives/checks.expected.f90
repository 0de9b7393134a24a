! RUN: %flang_fc1 -emit-llvm %s -o - | FileCheck %s
! CHECK: load i32, ptr %p
x = a* b
