declare webkit_jscc void @script(i8*)
declare hhvmcc void @trace(i8*)
declare cc 82 void @helper(i8*)
