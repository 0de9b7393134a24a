@g = global union { i8, i32 } { i8 1 }
