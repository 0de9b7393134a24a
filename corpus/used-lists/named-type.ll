%list = type [2 x i8*]
@g = global i8 0
@llvm.used = appending global %list [i8* null, i8* @g]
