; CHECK-NOT: llvm.experimental.vector.reduce.add
; CHECK: call i32 @llvm.flt.rounds
; CHECK-NOT: llvm.experimental.vector.reduce.nothing
