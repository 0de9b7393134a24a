target triple = "powerpc64-unknown-linux-gnu"
@g = global { i8, [2 x i64], [2 x i64] } { i8 1, [2 x i64] [i64 0, i64 2], [2 x i64] [i64 0, i64 3298534883328] }
