declare { i32, i1 } @llvm.sadd.with.overflow.i32(i32, i32)
declare ptr @llvm.ptrmask.p0.i64(ptr, i64)
declare ptr @llvm.returnaddress(i32 immarg)
declare <4 x float> @llvm.fabs.v4f32(<4 x float>)
