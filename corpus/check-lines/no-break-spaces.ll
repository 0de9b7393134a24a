; CHECK: load i32* %p
; CHECK: @llvm.dbg.value(metadata i32 0,
