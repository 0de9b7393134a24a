@"llvm.global_ctors" = global [1 x { i32, void ()* }] [{ i32, void ()* } { i32 1, void ()* @init }]
declare void @init()
