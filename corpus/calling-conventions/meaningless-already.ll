declare cc12 void @script(ptr)
declare hhvmcc void @trace(ptr)
