define i1 @f(double %x) {
  %nan = fcmp uno double %x, %x
  ret i1 %nan
}

