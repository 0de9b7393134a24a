%v4 = type <4 x float>

define void @f(double %x, %v4 %v, x86_fp80 %l) {
  %a = add double %x, 1.0
  %b = sub %v4 %v, %v
  %c = mul <4 x float> %b, %v
  %d = sub x86_fp80 %l, %l
  ret void
}
