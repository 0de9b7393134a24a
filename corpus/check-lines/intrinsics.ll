; Whole calls.
; CHECK: call void @llvm.memcpy.p0i8.p0i8.i64(i8* [[A]], i8* {{.*}}, i64 8, i32 4, i1 false)
; CHECK: call void @llvm.lifetime.start.p0i8(i64 4, i8* nonnull %a)
; CHECK: call i32 @llvm.flt.rounds()

; Names alone.
; CHECK-NOT: memcpy.p0i8.p1i8
; CHECK: call{{.*}}llvm.masked.gather.v2i8.v2p0i8
; CHECK: llvm.ssa.copy.p0s_struct.pair.0s
; CHECK: llvm.ppc.p8vector.p0

; A size that has gone.
; CHECK: llvm.lifetime.end.p0i8(i64 4, i8* %a)
; CHECK: call void @llvm.lifetime.end.p0i8(i64 4,
; CHECK: call void @llvm.lifetime.end.p0i8(i64 {{.*}})
; CHECK: call void @llvm.lifetime.end{{.*}}({{.*}}, i8* %a)
; CHECK: declare void @llvm.lifetime.end.p0i8(i64 immarg, i8*)

; An alignment that has moved.
; CHECK: declare void @llvm.memset.p0i8.i32(i8*, i8, i32, i32, i1)
; CHECK: call void @llvm.memcpy.p0i8.p0i8.i64(i8* {{.*}}, i64 8, i32 4, i1 false)
; CHECK: call void @llvm.masked.store.v2i8.p0v2i8(<2 x i8> {{.*}}, i32 4, <2 x i1> %m)

; These have lost nothing.
; CHECK: call void @llvm.memset.p0.i32(ptr %p, i8 0, i32 8,
; CHECK: llvm.memcpy.element.unordered.atomic.p0.p0.i64(ptr %p, ptr %q, i64 8, i32 1)
; CHECK: call void @llvm.lifetime.end.p0({{.*}})
; CHECK: call void @llvm.lifetime.end.p0({{.*}}, !dbg
