target datalayout = "p:32:32:32"

define float @twice(float %x) {
  %sum = add float %x, %x
  ret float %sum
}
