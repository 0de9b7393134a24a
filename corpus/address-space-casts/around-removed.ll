@g = addrspace(1) global i8 0

define i8* @f() {
  ret i8* bitcast (i8 addrspace(1)* getelementptr (i8 addrspace(1)* @g, i32 udiv (i32 ptrtoint (i8 addrspace(1)* @g to i32), i32 2)) to i8*)
}
