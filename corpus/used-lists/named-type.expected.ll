%list = type [2 x ptr]
@g = global i8 0
@llvm.used = appending global [1 x ptr] [ptr @g]
