define float @f(i32 %n) {
  %real = uitofp nneg i32 %n to float
  ret float %real
}
