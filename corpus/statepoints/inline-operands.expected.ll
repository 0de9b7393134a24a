declare void @work(i32)
declare i32 @personality()
declare token @llvm.experimental.gc.statepoint.p0(i64, i32, ptr, i32, i32, ...)
declare ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token, i32, i32)

define void @f(ptr addrspace(1) %base, ptr addrspace(1) %inner) gc "statepoint-example" personality ptr @personality {
  %t = invoke token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void (i32)) @work, i32 1, i32 0, i32 5, i32 0, i32 0) [ "deopt"(i32 42), "gc-live"(ptr addrspace(1) %base, ptr addrspace(1) %inner) ]
          to label %done unwind label %pad
done:
  %moved = call ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token %t, i32 0, i32 1)
  ret void
pad:
  %caught = landingpad token cleanup
  %also = call ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token %caught, i32 0, i32 0)
  ret void
}
