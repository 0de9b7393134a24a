target triple = "i686-pc-windows-cygnus"
