@llvm.used = appending global [1 x ptr] [ptr @0]
@0 = global i8 0
