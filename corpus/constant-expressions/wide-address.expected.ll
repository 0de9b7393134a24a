target datalayout = "e-p:32:32"
@g = global i32 0
@wide = global i64 ptrtoint (ptr @g to i64)
@signed = global i32 510
