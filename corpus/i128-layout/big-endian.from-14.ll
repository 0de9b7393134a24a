target triple = "powerpc64-unknown-linux-gnu"
@g = global { i8, i128, i88 } { i8 1, i128 2, i88 3 }
