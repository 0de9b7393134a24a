@bits = global { half, float, x86_fp80, fp128 } { half f0x3C01, float f0x3F800001, x86_fp80 f0x3FFF8000000000000001, fp128 f0x3FFF0000000000000000000000000001 }
@rounded = global { half, bfloat, float } { half 1.000000e-01, bfloat 1.000000e-01, float 1.000000e-01 }
@long = global { x86_fp80, fp128, ppc_fp128 } { x86_fp80 1.000000e-01, fp128 -2.500000e+00, ppc_fp128 1.000000e+00 }
@named = global { float, double, float, x86_fp80, half } { float -inf, double +qnan, float +snan(0x1), x86_fp80 -nan(0x2A), half +inf }
@hex = global double -0x1.8p+3

; RUN: opt -S %s | FileCheck %s
; CHECK: fcmp olt half [[X:%.*]], 1.000000e+00
; CHECK: phi float [ 1.000000e-01, {{.*}} ]
define float @f(half %x) {
entry:
  %less = fcmp olt half %x, 1.000000e+00
  br label %next

next:
  %tenth = phi float [ 1.000000e-01, %entry ]
  ret float %tenth
}
