@llvm.used = appending global [1 x ptr] [ptr @hook], section "llvm.metadata"
@hook = global i8 0
