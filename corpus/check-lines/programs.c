// RUN: %clang %s -o %t && %t | FileCheck %s --check-prefix=PRINTED
// RUN: translate %s | FileCheck %s --check-prefix=SOURCE
// RUN: %compile %s | FileCheck %s --check-prefix=HIDDEN
// RUN: %clang_cc1 -emit-llvm %s -o - | FileCheck %s
// PRINTED: i32* and float*
// SOURCE: void scale(float* v, double* by)
// HIDDEN: @scale(float* %v,
// HIDDEN-SAME: double*
/* CHECK: @scale(float*, double*) */
const char *usage = "RUN: opt -sroa, then CHECK: i8* %p";
