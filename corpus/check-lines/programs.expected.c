// RUN: %clang %s -o %t && %t | FileCheck %s --check-prefix=PRINTED
// RUN: translate %s | FileCheck %s --check-prefix=SOURCE
// RUN: %compile %s | FileCheck %s --check-prefix=HIDDEN
// RUN: %clang_cc1 -emit-llvm %s -o - | FileCheck %s
// PRINTED: i32* and float*
// SOURCE: void scale(float* v, double* by)
// HIDDEN: @scale(ptr %v,
// HIDDEN-SAME: ptr
/* CHECK: @scale(ptr, ptr) */
const char *usage = "RUN: opt -sroa, then CHECK: i8* %p";
