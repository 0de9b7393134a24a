; CHECK: declare void @llvm.va_end.p0(ptr)
; CHECK: call void @llvm.memcpy.p0.{{.*}}.p1.i64
; CHECK: call {{.*}} @llvm.ptrmask.p0{{.*}}(
; CHECK: llvm.memset.p0.i64{{.*}}llvm.memmove.p0.p0.i64
; CHECK-NOT: llvm.vector.reduce.add.v4i32
; CHECK: %memcpy.p0i8 = add
