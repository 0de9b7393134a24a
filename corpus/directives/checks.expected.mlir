// RUN: mlir-translate -mlir-to-llvmir %s | FileCheck %s
// CHECK: define void @f(ptr %{{.*}})
llvm.func @f(%p: !llvm.ptr<f32>) {
  %t = "test.op"() : () -> tensor<*xf32> // CHECK-NEXT: store i8 0, ptr %p
}
