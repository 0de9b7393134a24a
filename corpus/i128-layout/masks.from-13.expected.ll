target triple = "x86_64-unknown-linux-gnu"
%masked = type { i8, [15 x i8], [2 x i64], i8, [15 x i8] }
