target datalayout = "e-p:32:32:32"

define double* @f(i32 %n) {
  %p = malloc double, i32 %n
  ret double* %p
}
