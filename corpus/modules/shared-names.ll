target triple = "x86_64-unknown-linux-gnu"
@first = global i8 0

target triple = "x86_64-unknown-linux-gnu"
@second = global i8* @first
