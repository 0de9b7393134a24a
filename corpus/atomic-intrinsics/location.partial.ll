%old = call i8 @llvm.atomic.cmp.swap.i8.p0i8(i8* %p, i8 0, i8 1), !dbg !7
