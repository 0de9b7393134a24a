declare i32 @llvm.eh.sjlj.setjmp(ptr)
declare i32 @setjmp(ptr)
