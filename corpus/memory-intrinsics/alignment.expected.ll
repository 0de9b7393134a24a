declare void @llvm.memcpy.p0.p0.i32(ptr, ptr, i32, i1) nounwind
declare void @llvm.memset.p1.i64(ptr addrspace(1), i8, i64, i1)

define void @copy(ptr %to, ptr %from, ptr addrspace(1) %far) {
  tail call void @llvm.memcpy.p0.p0.i32(ptr align 8 %to, ptr align 8 %from, i32 24, i1 false) nounwind
  call void @llvm.memcpy.p0.p0.i32(ptr nonnull %to,
                                       ptr %from, i32 3, i1 true) ; no promise
  call void @llvm.memset.p1.i64(ptr addrspace(1) align 4 %far, i8 0, i64 4, i1 false)
  ret void
}
