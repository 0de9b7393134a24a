declare i64 @llvm.ctlz.i64(i64, i1)
declare i8 @llvm.cttz.i8(i8, i1)
declare i64 @llvm.objectsize.i64.p0(ptr, i1, i1, i1)
declare void @llvm.prefetch.p0(ptr, i32, i32, i32)
declare void @llvm.var.annotation(ptr, ptr, ptr, i32, ptr)
declare void @llvm.init.trampoline(ptr, ptr, ptr)

define ptr @f(i64 %x, ptr %p) {
  %call = call i64 @llvm.ctlz.i64(i64 %x, i1 false)
  trunc i64 %call to i32
  %2 = call i8 @llvm.cttz.i8(i8 1, i1 false)
  %size = call i64 @llvm.objectsize.i64.p0(ptr %p, i1 true, i1 false, i1 false)
  call void @llvm.prefetch.p0(ptr null, i32 0, i32 3, i32 1)
  call void @llvm.var.annotation(ptr %p, ptr null, ptr null, i32 7, ptr null)
  call void @llvm.init.trampoline(ptr %p, ptr @f, ptr null)
  %entry = call ptr @llvm.adjust.trampoline(ptr %p)
  ret ptr %entry
}
declare ptr @llvm.adjust.trampoline(ptr)
