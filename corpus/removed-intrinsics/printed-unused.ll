; Unknown intrinsic
declare i1 @llvm.isunordered.f64(double, double)
