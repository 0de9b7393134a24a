target triple = "x86_64-unknown-linux-gnu"
%moves = type { i8, [2 x i64], ptr }
