target triple = "i686-pc-windows-msvc"
@g = global { i8, x86_fp80 } { i8 1, x86_fp80 0xK3FFF8000000000000000 }
