target datalayout = "e-p:32:32"
@g = global i32 0
@wide = global i64 zext (i32 ptrtoint (i32* @g to i32) to i64)
@signed = global i32 and (i32 s0xFE, i32 511)
