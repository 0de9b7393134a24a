declare fastcc void @quick(i32, ...)
