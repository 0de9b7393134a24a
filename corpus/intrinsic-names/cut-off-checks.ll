; CHECK: declare void @llvm.va_end(i8*)
; CHECK: call void @llvm.memcpy.p0i8.{{.*}}.p1i8.i64
; CHECK: call {{.*}} @llvm.ptrmask.p0i8{{.*}}(
; CHECK: llvm.memset.p0i8.i64{{.*}}llvm.memmove.p0i8.p0i8.i64
; CHECK-NOT: llvm.experimental.vector.reduce.add.i32.v4i32
; CHECK: %memcpy.p0i8 = add
