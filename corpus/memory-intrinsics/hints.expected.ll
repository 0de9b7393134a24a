; All that is said of a call stays.
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare void @llvm.memset.p0.i32(ptr, i8, i32, i1)

define void @f(ptr %to, ptr %from) {
  tail call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 4 %to, ptr align 4 %from, i64 8, i1 false), !tbaa.struct !0, !mine !1
  tail call void @llvm.memset.p0.i32(ptr noalias align 1 %to, i8 zeroext 0, i32 8, i1 false) nounwind, !mine !1
  ret void
}

!0 = !{i64 0, i64 8, null}
!1 = !{}
