target datalayout = "e-p:64:64"
@g = global i32 0
@low = global i64 zext (i32 ptrtoint (ptr @g to i32) to i64)
