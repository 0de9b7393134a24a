@g = global i8 0

; The parser folded these.
@alias = alias i32, inttoptr (i64 ptrtoint (i8* @g to i64) to i32*)
@number = global i32 ptrtoint (i8* inttoptr (i32 5 to i8*) to i32)
@half = global i32 lshr (i32 ptrtoint (i8* inttoptr (i32 6 to i8*) to i32), i32 1)

; These may change the value.
@cut = global i8* inttoptr (i32 ptrtoint (i8* @g to i32) to i8*)
@moved = global i8 addrspace(1)* inttoptr (i64 ptrtoint (i8* @g to i64) to i8 addrspace(1)*)

define i64 @f() {
  ret i64 ptrtoint (i8* inttoptr (i64 lshr (i64 ptrtoint (i8* @g to i64), i64 1) to i8*) to i64)
}
