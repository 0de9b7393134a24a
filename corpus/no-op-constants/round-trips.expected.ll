@g = global i8 0

; The parser folded these.
@alias = alias i32, ptr @g
@number = global i32 5
@half = global i32 3

; These may change the value.
@cut = global ptr inttoptr (i32 ptrtoint (ptr @g to i32) to ptr)
@moved = global ptr addrspace(1) inttoptr (i64 ptrtoint (ptr @g to i64) to ptr addrspace(1))

define i64 @f() {
  %ce = lshr i64 ptrtoint (ptr @g to i64), 1
  ret i64 %ce
}
