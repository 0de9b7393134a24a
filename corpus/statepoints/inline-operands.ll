declare void @work(i32)
declare i32 @personality()
declare token @llvm.experimental.gc.statepoint.p0f_isVoidi32f(i64, i32, void (i32)*, i32, i32, ...)
declare i8 addrspace(1)* @llvm.experimental.gc.relocate.p1i8(token, i32, i32)

define void @f(i8 addrspace(1)* %base, i8 addrspace(1)* %inner) gc "statepoint-example" personality i32 ()* @personality {
  %t = invoke token (i64, i32, void (i32)*, i32, i32, ...) @llvm.experimental.gc.statepoint.p0f_isVoidi32f(i64 0, i32 0, void (i32)* @work, i32 1, i32 0, i32 5, i32 0, i32 1, i32 42, i8 addrspace(1)* %base, i8 addrspace(1)* %inner)
          to label %done unwind label %pad
done:
  %moved = call i8 addrspace(1)* @llvm.experimental.gc.relocate.p1i8(token %t, i32 9, i32 10)
  ret void
pad:
  %caught = landingpad token cleanup
  %also = call i8 addrspace(1)* @llvm.experimental.gc.relocate.p1i8(token %caught, i32 9, i32 9)
  ret void
}
