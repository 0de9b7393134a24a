@0 = internal global i8 0
@1 = private global i8* @0
@llvm.used = appending global [1 x i8*] [i8* @0]
