; Whole calls.
; CHECK: call void @llvm.memcpy.p0.p0.i64(ptr align 4 [[A]], ptr align 4 {{.*}}, i64 8, i1 false)
; CHECK: call void @llvm.lifetime.start.p0(ptr nonnull %a)
; CHECK: call i32 @llvm.get.rounding()

; Names alone.
; CHECK-NOT: memcpy.p0.p1
; CHECK: call{{.*}}llvm.masked.gather.v2i8.v2p0
; CHECK: llvm.ssa.copy.p0
; CHECK: llvm.ppc.p8vector.p0

; A size that has gone.
; CHECK: llvm.lifetime.end.p0(ptr %a)
; CHECK: call void @llvm.lifetime.end.p0(
; CHECK: call void @llvm.lifetime.end.p0({{.*}})
; CHECK: call void @llvm.lifetime.end{{.*}}(ptr %a)
; CHECK: declare void @llvm.lifetime.end.p0(ptr)

; An alignment that has moved.
; CHECK: declare void @llvm.memset.p0.i32(ptr, i8, i32, i1)
; CHECK: call void @llvm.memcpy.p0.p0.i64(ptr {{.*}}, i64 8, i32 4, i1 false)
; CHECK: call void @llvm.masked.store.v2i8.p0(<2 x i8> {{.*}}, i32 4, <2 x i1> %m)

; These have lost nothing.
; CHECK: call void @llvm.memset.p0.i32(ptr %p, i8 0, i32 8,
; CHECK: llvm.memcpy.element.unordered.atomic.p0.p0.i64(ptr %p, ptr %q, i64 8, i32 1)
; CHECK: call void @llvm.lifetime.end.p0({{.*}})
; CHECK: call void @llvm.lifetime.end.p0({{.*}}, !dbg
