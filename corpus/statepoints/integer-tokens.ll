declare i1 @poll()
declare i32 @llvm.experimental.gc.statepoint.p0f_i1f(i1 ()*, i32, i32, ...)
declare i1 @llvm.experimental.gc.result.int.i1(i32)
declare i8 addrspace(1)* @llvm.experimental.gc.relocate.p1i8(i32, i32, i32)

define i1 @f(i8 addrspace(1)* %object) {
  %t = call i32 (i1 ()*, i32, i32, ...)* @llvm.experimental.gc.statepoint.p0f_i1f(i1 ()* @poll, i32 0, i32 0, i32 0, i8 addrspace(1)* %object)
  %result = call i1 @llvm.experimental.gc.result.int.i1(i32 %t)
  %moved = call i8 addrspace(1)* @llvm.experimental.gc.relocate.p1i8(i32 %t, i32 4, i32 4)
  ret i1 %result
}
