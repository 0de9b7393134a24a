@bytes = global i64 mul (i64 3, i64 ptrtoint (ptr getelementptr (ptr, ptr null, i64 1) to i64))
