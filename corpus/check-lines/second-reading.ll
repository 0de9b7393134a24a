; CHECK: @llvm.dbg.value(metadata i32 0, or: call void @llvm.dbg.value(metadata i32 1, metadata !3,
; CHECK: = {3 nounwind }
