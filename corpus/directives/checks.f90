! RUN: %flang_fc1 -emit-llvm %s -o - | FileCheck %s
! CHECK: load i32, i32* %p
x = a* b
