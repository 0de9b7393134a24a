declare void @llvm.va_start(i8*)
declare i8* @llvm.ptrmask.p0i8.i32(i8*, i32)
declare i64 @llvm.objectsize.i64(i8*, i1)
declare i32 @llvm.get.dynamic.area.offset.i32()

define void @f(i8* %p, i1 %least) {
  call void @llvm.va_start(i8* %p)
  %masked = call i8* @llvm.ptrmask.p0i8.i32(i8* %p, i32 -8)
  %size = call i64 @llvm.objectsize.i64(i8* %p, i1 %least)
  %offset = call i32 @llvm.get.dynamic.area.offset.i32()
  ret void
}
