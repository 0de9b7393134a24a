@short = global { half, float, double } { half 1.000000e+00, float 1.000000e-01, double 2.000000e+00 }
@bits = global { float, double, ppc_fp128 } { float f0x40490FDB, double f0x400921FB54442D18, ppc_fp128 f0x3C900000000000003FF0000000000000 }
@long = global { x86_fp80, fp128 } { x86_fp80 0.000000e+00, fp128 1.000000e+00 }
@named = global { float, double, float, x86_fp80 } { float -inf, double +qnan, float +snan(0x1), x86_fp80 -nan(0x2A) }
