; RUN: llvm-as < %s | llvm-dis | not grep store
@g = global i8* null
@h = global
