; CHECK: call void @llvm.memset.p0.i64(ptr align {{[0-9]+}} %p, i8 0, i64 8, i1 false)
