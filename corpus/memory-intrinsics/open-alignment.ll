; CHECK: call void @llvm.memset.p0i8.i64(i8* %p, i8 0, i64 8, i32 {{[0-9]+}}, i1 false)
