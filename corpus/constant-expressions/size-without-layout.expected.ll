@bytes = global i64 ptrtoint (ptr getelementptr (ptr, ptr null, i64 3) to i64)
