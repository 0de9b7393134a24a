; CHECK: call void @llvm.memcpy.p0i8.p0i8.i64(i8* %to,
; CHECK: call void @llvm.memset.p0i8.i{{32|64}}({{.*}})
; CHECK-NOT: @llvm.masked.gather.v2f32.v2p0f32
; CHECK: declare i8* @llvm.ptrmask.p0i8.i64(i8*, i64)
; CHECK: declare i32* @llvm.ptrmask.p0i32.i64(i32*, i64)
declare i8* @llvm.ptrmask.p0i8.i64(i8*, i64)
