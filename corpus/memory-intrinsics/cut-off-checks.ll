; The alignment moves to the pointers that are in sight.
; CHECK: call void @llvm.memcpy.p0i8.p0i8.i64(i8* %a, i8* [[B]], i64 8, i32 4
; CHECK: llvm.memset{{.*}}(i8* nonnull %a, i8 0, i32 8, i32 16, i1 false)
; CHECK: masked.load.v2i8.p0v2i8(<2 x i8>* %p, i32 2, <2 x i1>

; These may be modern.
; CHECK: call void @llvm.memset.p0.i32({{.*}}, i32 4, i1 false)
; CHECK: call void @llvm.memcpy.p0.p0.i32(ptr {{.*}}, i32 4, i1 false)

; One variable cannot be defined at two pointers.
; CHECK: call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr %b, i64 8, i32 [[ALIGN:[0-9]+]], i1 false)
