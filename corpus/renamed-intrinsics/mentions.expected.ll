; CHECK-NOT: llvm.vector.reduce.add
; CHECK: call i32 @llvm.get.rounding
; CHECK-NOT: llvm.experimental.vector.reduce.nothing
