%entry = type { i32, ptr }
@llvm.global_ctors = appending global [2 x { i32, ptr, ptr }] [ { i32, ptr, ptr } { i32 1, ptr @f, ptr null }, { i32, ptr, ptr } zeroinitializer ]
@llvm.global_dtors = appending global [1 x { i32, ptr, ptr }] [ { i32, ptr, ptr } { i32 1, ptr @f, ptr null } ]
@mine = global %entry { i32 1, ptr @f }

declare void @f()
