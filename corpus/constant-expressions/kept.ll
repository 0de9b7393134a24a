@g = global i32 0
@offset = global i32 trunc (i64 sub (i64 ptrtoint (ptr @g to i64), i64 ptrtoint (ptr @offset to i64)) to i32)
