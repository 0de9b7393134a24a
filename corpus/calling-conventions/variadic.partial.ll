declare fastcc void @quick(i32, ...)
declare cc 9 void @rare(i32, ...)
declare cc8 void @fast(...)
