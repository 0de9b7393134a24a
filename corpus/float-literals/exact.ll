@exact = global { half, float, double, float } { half 0.5, float 1.25, double 0.1, float 0x3FB99999A0000000 }
