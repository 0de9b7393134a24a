declare i32 @setjmp(ptr)
