; CHECK: call void @llvm.memcpy.p0.p0.i64(ptr %to,
; CHECK: call void @llvm.memset.p0.i{{32|64}}({{.*}})
; CHECK-NOT: @llvm.masked.gather.v2f32.v2p0
; CHECK: declare ptr @llvm.ptrmask.p0.i64(ptr, i64)
; CHECK: declare ptr @llvm.ptrmask.p0.i64(ptr, i64)
declare ptr @llvm.ptrmask.p0.i64(ptr, i64)
