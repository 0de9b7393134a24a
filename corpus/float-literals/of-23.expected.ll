@bits = global { half, float, x86_fp80, fp128 } { half 0xH3C01, float 0x3FF0000020000000, x86_fp80 0xK3FFF8000000000000001, fp128 0xL00000000000000013FFF000000000000 }
@rounded = global { half, bfloat, float } { half 0xH2E66, bfloat 0xR3DCD, float 0x3FB99999A0000000 }
@long = global { x86_fp80, fp128, ppc_fp128 } { x86_fp80 0xK3FFBCCCCCCCCCCCCCCCD, fp128 0xL0000000000000000C000400000000000, ppc_fp128 0xM3FF00000000000000000000000000000 }
@named = global { float, double, float, x86_fp80, half } { float 0xFFF0000000000000, double 0x7FF8000000000000, float 0x7FF0000020000000, x86_fp80 0xKFFFFC00000000000002A, half 0xH7C00 }
@hex = global double -1.200000e+01

; RUN: opt -S %s | FileCheck %s
; CHECK: fcmp olt half [[X:%.*]], 0xH3C00
; CHECK: phi float [ 0x3FB99999A0000000, {{.*}} ]
define float @f(half %x) {
entry:
  %less = fcmp olt half %x, 1.000000e+00
  br label %next

next:
  %tenth = phi float [ 0x3FB99999A0000000, %entry ]
  ret float %tenth
}
