; RUN: not llvm-as < %s 2>&1 | FileCheck %s
; CHECK: expected value token

define void @f(i32* %p) {
  %v = load i32* %p
  store i32 , i32* %p
  ret void
}
