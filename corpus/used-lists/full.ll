@llvm.used = appending global [1 x ptr] [ptr @hook]
@hook = global i8 0
