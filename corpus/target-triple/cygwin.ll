target triple = "i686-pc-cygwin"
