target datalayout = "E-p:32:32:32"

define float @twice(float %x) {
  %sum = fadd float %x, %x
  ret float %sum
}
