declare i32 @llvm.setjmp(i32*)
declare void @llvm.longjmp(i32*, i32)
declare void @longjmp(i8*, i32)
declare void @llvm.stackprotectorcheck(i8**)
declare i1 @llvm.isunordered.f64(double, double)

define void @f(i32* %buffer, i8** %guard, double %x) {
  %again = call i32 @llvm.setjmp(i32* %buffer)
  call void @llvm.stackprotectorcheck(i8** %guard)
  %nan = call i1 @llvm.isunordered.f64(double %x, double %x)
  call void @llvm.longjmp(i32* %buffer, i32 1)
  unreachable
}
