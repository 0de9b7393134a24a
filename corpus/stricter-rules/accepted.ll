%handle = type opaque

@wide = external global i8388608
@set = external global %handle
@fast = ifunc void (), ptr @pick

define ptr @pick() "denormal-fp-math"="preserve-sign,ieee" {
  call spir_func void @blur()
  ret ptr null
}

declare spir_func void @blur()
declare spir_kernel void @shade(ptr byval(i32))
