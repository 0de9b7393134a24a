declare void @llvm.memmove.p0.p0.i64(ptr, ptr, i64, i1)
declare i32 @personality(...)

define void @move(ptr %to, ptr %from) personality ptr @personality {
  call void @llvm.memmove.p0.p0.i64(ptr align 2 %to, ptr align 2 %from, i64 8, i1 false)
  invoke void @llvm.donothing()
          to label %done unwind label %pad
done:
  ret void
pad:
  %caught = landingpad { ptr, i32 } cleanup
  ret void
}
declare void @llvm.donothing()
