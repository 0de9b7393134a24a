; No check is dropped, and none becomes two.
; CHECK: call void @llvm.stackprotectorcheck(ptr @guard)
; CHECK: declare void @llvm.stackprotectorcheck(ptr)
; CHECK: %byte = call i32 @llvm.part.select.i32(i32 %x, i32 8, i32 15)
