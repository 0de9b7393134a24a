@a = global i8 0
@llvm.used = appending global [1 x ptr] [ptr @a], section "llvm.metadata"
%list = type [2 x ptr]
