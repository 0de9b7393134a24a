define spir_kernel void @blur() "denormal-fp-math"="ieee.ieee" {
  call spir_kernel void @blur()
  ret void
}
