declare i8 addrspace(1)* @llvm.experimental.gc.relocate.p1i8(i32, i32, i32)

define i8 addrspace(1)* @f(i32 %token) gc "statepoint-example" {
  %moved = call i8 addrspace(1)* @llvm.experimental.gc.relocate.p1i8(i32 %token, i32 4, i32 4)
  ret i8 addrspace(1)* %moved
}
