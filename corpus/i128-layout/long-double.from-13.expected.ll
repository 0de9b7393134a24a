target triple = "i686-pc-windows-msvc"
@g = global { i8, [3 x i32] } { i8 1, [3 x i32] [i32 0, i32 -2147483648, i32 16383] }
