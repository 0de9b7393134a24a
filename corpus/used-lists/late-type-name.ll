@a = global i8 0
@llvm.used = appending global %list [i8* @a, i8* null], section "llvm.metadata"
%list = type [2 x i8*]
