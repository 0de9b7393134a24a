target triple = "r600--"
define i32 @f(i32 addrspace(2)* %p) {
  %v = load i32 addrspace(2)* %p
  ret i32 %v
}
