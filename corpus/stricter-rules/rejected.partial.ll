%handle = type opaque

@wide = external global i9000000
@unset = global %handle undef
@fast = ifunc void (), ptr @pick

define i64 @pick() "denormal-fp-math"="ieee.ieee" {
  call spir_kernel void @blur()
  ret i64 0
}

declare spir_kernel void @blur()
declare amdgpu_ps void @shade(ptr byval(i32))
