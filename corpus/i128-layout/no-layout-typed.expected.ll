target triple = "i686-unknown-linux-gnu"
%moves = type { i8, [3 x i32], [2 x i64], ptr }
