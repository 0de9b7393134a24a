declare cc12 void @script(ptr)
declare hhvmcc void @trace(ptr)
declare cc 82 void @helper(ptr)
