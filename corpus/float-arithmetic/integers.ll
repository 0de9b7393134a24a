define void @f(i32 %x, <2 x i8> %v, float %y) {
  %a = add nsw i32 %x, 1
  %b = mul <2 x i8> %v, %v
  %c = fsub float -0.0, %y
  ret void
}
