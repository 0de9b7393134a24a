declare void @llvm.memcpy.i32(i8*, i8*, i32, i32) nounwind
declare void @llvm.memcpy.p0i8.p0i8.i32(i8*, i8*, i32, i32, i1)
declare void @llvm.memset.p1i8.i64(i8 addrspace(1)*, i8, i64, i32, i1)

define void @copy(i8* %to, i8* %from, i8 addrspace(1)* %far) {
  tail call void @llvm.memcpy.i32(i8* %to, i8* %from, i32 24, i32 8) nounwind
  call void @llvm.memcpy.p0i8.p0i8.i32(i8* nonnull %to,
                                       i8* %from, i32 3, i32 0, i1 true) ; no promise
  call void (i8 addrspace(1)*, i8, i64, i32, i1)* @llvm.memset.p1i8.i64(i8 addrspace(1)* %far, i8 0, i64 4, i32 4, i1 false)
  ret void
}
