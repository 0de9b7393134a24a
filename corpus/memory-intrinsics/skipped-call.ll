declare void @llvm.memset.p0i8.i64(i8*, i8, i64, i32, i1)

define void @f(i8* %p) {
  ; llup: skip
  call void @llvm.memset.p0i8.i64(i8* %p, i8 0, i64 8, i32 4, i1 false)
  ret void
}
