define void @f(ptr %p, <2 x i1> %on, ...) {
  call void @llvm.va_start.p0(ptr %p)
  %top = call ptr @llvm.stacksave.p0()
  call void @llvm.stackrestore.p0(ptr %top)
  %caller = call ptr @llvm.returnaddress.p0(i32 0)
  %packed = call <2 x i32> @llvm.masked.expandload.v2i32.p0(ptr %p, <2 x i1> %on, <2 x i32> poison)
  call void @llvm.var.annotation.p0.p0(ptr %p, ptr %p, ptr %p, i32 1, ptr null)
  ret void
}

declare void @llvm.va_start.p0(ptr)
declare ptr @llvm.stacksave.p0()
declare void @llvm.stackrestore.p0(ptr)
declare ptr @llvm.returnaddress.p0(i32)
