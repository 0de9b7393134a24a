%v4 = type <4 x float>

define void @f(double %x, %v4 %v, x86_fp80 %l) {
  %a = fadd double %x, 1.0
  %b = fsub %v4 %v, %v
  %c = fmul <4 x float> %b, %v
  %d = fsub x86_fp80 %l, %l
  ret void
}
