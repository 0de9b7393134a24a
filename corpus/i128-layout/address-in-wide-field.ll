target datalayout = "e-m:e-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@g = global { i8, i128 } { i8 0, i128 ptrtoint (ptr @g to i128) }
