target triple = "x86_64-unknown-linux-gnu"
target triple = "x86_64-unknown-linux-gnu"
@first = global i8 0

@second = global ptr @first
