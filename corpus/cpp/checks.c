// RUN: %clang_cc1 -no-opaque-pointers -emit-llvm %s -o - | FileCheck %s
// RUN: %clang -Xclang -no-opaque-pointers -E %s | FileCheck %s --check-prefix=SOURCE
// CHECK: define float @first(float* %p)
// SOURCE: float first(float* p)
float first(float* p) {
  return *p; /* CHECK: load float* %p */
}
