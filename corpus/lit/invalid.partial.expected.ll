; RUN: not llvm-as < %s 2>&1 | FileCheck %s
; CHECK: expected value token

define void @f(ptr %p) {
  %v = load i32, ptr %p
  store i32 , ptr %p
  ret void
}
