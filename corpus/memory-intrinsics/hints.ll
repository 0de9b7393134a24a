; All that is said of a call stays.
declare void @llvm.memcpy.p0i8.p0i8.i64(i8*, i8*, i64, i32, i1)
declare void @llvm.memset.i32(i8*, i8, i32, i32)

define void @f(i8* %to, i8* %from) {
  tail call void @llvm.memcpy.p0i8.p0i8.i64(i8* nonnull %to, i8* %from, i64 8, i32 4, i1 false), !tbaa.struct !0, !mine !1
  tail call void @llvm.memset.i32(i8* noalias %to, i8 zeroext 0, i32 8, i32 1) nounwind, !mine !1
  ret void
}

!0 = !{i64 0, i64 8, null}
!1 = !{}
