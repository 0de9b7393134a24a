declare void @longjmp(ptr, i32)
