%handle = type opaque

@wide = external global i8388608
@set = external global %handle
@fast = ifunc void (), ptr @pick
@picker = alias ptr (), ptr @pick
@faster = ifunc void (), ptr @picker

define ptr @pick() "denormal-fp-math"="preserve-sign,ieee" {
  call spir_func void @blur()
  ret ptr null
}

declare spir_func void @blur()
declare spir_kernel void @shade(ptr byval(i32))
