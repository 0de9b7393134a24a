; The alignment moves to the pointers that are in sight.
; CHECK: call void @llvm.memcpy.p0.p0.i64(ptr align 4 %a, ptr align 4 [[B]], i64 8
; CHECK: llvm.memset{{.*}}(ptr nonnull align 16 %a, i8 0, i32 8, i1 false)
; CHECK: masked.load.v2i8.p0(ptr align 2 %p, <2 x i1>

; These may be modern.
; CHECK: call void @llvm.memset.p0.i32({{.*}}, i32 4, i1 false)
; CHECK: call void @llvm.memcpy.p0.p0.i32(ptr {{.*}}, i32 4, i1 false)

; One variable cannot be defined at two pointers.
; CHECK: call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr %b, i64 8, i32 [[ALIGN:[0-9]+]], i1 false)
