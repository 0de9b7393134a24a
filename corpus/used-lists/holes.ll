@llvm.used = appending global [3 x i8*] [i8* null, i8* @hook, i8* undef], section "llvm.metadata"
@llvm.compiler.used = appending global [0 x i8*] zeroinitializer
@hook = global i8 0
