@short = global { half, float, double } { half 0xH3C00, float 0x3FB99999A0000000, double 0x4000000000000000 }
@bits = global { float, double, ppc_fp128 } { float 0x400921FB60000000, double 0x400921FB54442D18, ppc_fp128 0xM3FF00000000000003C90000000000000 }
@long = global { x86_fp80, fp128 } { x86_fp80 0xK00000000000000000000, fp128 0xL00000000000000003FFF000000000000 }
@named = global { float, double, float, x86_fp80 } { float 0xFFF0000000000000, double 0x7FF8000000000000, float 0x7FF0000020000000, x86_fp80 0xKFFFFC00000000000002A }
