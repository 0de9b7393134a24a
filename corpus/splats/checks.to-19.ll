; RUN: opt -S %s | FileCheck %s
; CHECK: [[SUM:%.*]] = add <2 x i8> [[V:%.*]], splat (i8 4)
define <2 x i8> @f(<2 x i8> %v) {
  %sum = add <2 x i8> %v, splat (i8 4)
  ret <2 x i8> %sum
}
