// RUN: %clang_cc1 -emit-llvm %s -o - | FileCheck %s
// RUN: %clang -E %s | FileCheck %s --check-prefix=SOURCE
// CHECK: define float @first(ptr %p)
// SOURCE: float first(float* p)
float first(float* p) {
  return *p; /* CHECK: load float, ptr %p */
}
