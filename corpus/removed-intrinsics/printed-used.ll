define i1 @f(double %x) {
  %nan = call i1 @llvm.isunordered.f64(double %x, double %x)
  ret i1 %nan
}

; Unknown intrinsic
declare i1 @llvm.isunordered.f64(double, double)
