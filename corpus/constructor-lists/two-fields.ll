%entry = type { i32, void ()* }
@llvm.global_ctors = appending global [2 x { i32, void ()* }] [ { i32, void ()* } { i32 1, void ()* @f }, { i32, void ()* } zeroinitializer ]
@llvm.global_dtors = internal constant [1 x %entry] [ %entry { i32 1, void ()* @f } ]
@mine = global %entry { i32 1, void ()* @f }

declare void @f()
