declare void @llvm.longjmp(i32*, i32)
declare void @longjmp(i8*, i32)
  call void @llvm.stackprotectorcheck(i8** %guard)
