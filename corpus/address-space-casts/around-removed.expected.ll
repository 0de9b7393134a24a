@g = addrspace(1) global i8 0

define ptr @f() {
  %ce = udiv i32 ptrtoint (ptr addrspace(1) @g to i32), 2
  %ce1 = getelementptr i8, ptr addrspace(1) @g, i32 %ce
  %ce2.bits = ptrtoint ptr addrspace(1) %ce1 to i64
  %ce2 = inttoptr i64 %ce2.bits to ptr
  ret ptr %ce2
}
