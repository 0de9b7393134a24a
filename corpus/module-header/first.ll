target triple = "x86_64-unknown-linux-gnu"
source_filename = "a.c"
@g = global i32 0
