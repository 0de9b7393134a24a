declare double @llvm.sqrt.f64(double)
declare i32 @handle(...)

define double @f(double %x) personality ptr @handle {
start:
  call double @llvm.sqrt.f64(double %x)
  invoke void @llvm.donothing() to label %next unwind label %pad
next:
  %root = phi double [ %0, %start ]
  ret double %root
pad:
  landingpad i32 cleanup
  unreachable
}
declare void @llvm.donothing()
