define void @f(ptr %p, <2 x i1> %on, ...) {
  call void @llvm.va_start(ptr %p)
  %top = call ptr @llvm.stacksave()
  call void @llvm.stackrestore(ptr %top)
  %caller = call ptr @llvm.returnaddress(i32 0)
  %packed = call <2 x i32> @llvm.masked.expandload.v2i32(ptr %p, <2 x i1> %on, <2 x i32> poison)
  call void @llvm.var.annotation(ptr %p, ptr %p, ptr %p, i32 1, ptr null)
  ret void
}

declare void @llvm.va_start(ptr)
declare ptr @llvm.stacksave()
declare void @llvm.stackrestore(ptr)
declare ptr @llvm.returnaddress(i32)
declare <2 x i32> @llvm.masked.expandload.v2i32(ptr, <2 x i1>, <2 x i32>)
declare void @llvm.var.annotation(ptr, ptr, ptr, i32, ptr)
