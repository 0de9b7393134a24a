declare void @llvm.memmove.p0i8.p0i8.i64(i8*, i8*, i64, i32, i1)
declare i32 @personality(...)

define void @move(i8* %to, i8* %from) personality i32 (...)* @personality {
  invoke void @llvm.memmove.p0i8.p0i8.i64(i8* %to, i8* %from, i64 8, i32 2, i1 false)
          to label %done unwind label %pad
done:
  ret void
pad:
  %caught = landingpad { i8*, i32 } cleanup
  ret void
}
