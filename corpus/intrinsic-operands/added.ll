declare i32 @llvm.ctlz.i64(i64)
declare i8 @llvm.cttz.i8(i8)
declare i8 @llvm.cttz.i8(i8)
declare i64 @llvm.objectsize.i64(i8*, i1)
declare void @llvm.prefetch(i8*, i32, i32)
declare void @llvm.var.annotation(i8*, i8*, i8*, i32)
declare i8* @llvm.init.trampoline(i8*, i8*, i8*)

define i8* @f(i64 %x, i8* %p) {
  call i32 @llvm.ctlz.i64(i64 %x)
  %2 = call i8 @llvm.cttz.i8(i8 1)
  %size = call i64 @llvm.objectsize.i64(i8* %p, i1 true)
  call void bitcast (void (i8*, i32, i32)* @llvm.prefetch to void (i32*, i32, i32)*)(i32* null, i32 0, i32 3)
  call void @llvm.var.annotation(i8* %p, i8* null, i8* null, i32 7)
  %entry = call i8* @llvm.init.trampoline(i8* %p, i8* bitcast (i8* (i64, i8*)* @f to i8*), i8* null)
  ret i8* %entry
}
