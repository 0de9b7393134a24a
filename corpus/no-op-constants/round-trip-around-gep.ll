@n = global i32 ptrtoint (i8* getelementptr ({ i8 }, { i8 }* inttoptr (i32 16 to { i8 }*), i32 0, i32 0) to i32)
