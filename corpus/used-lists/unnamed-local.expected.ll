@used = internal global i8 0
@0 = private global ptr @used
@llvm.used = appending global [1 x ptr] [ptr @used]
