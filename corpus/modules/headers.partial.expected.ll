target triple = "x86_64-unknown-linux-gnu"
declare void @log(ptr)

; The same for 32 bits.
target triple = "i686-unknown-linux-gnu"
declare void @log(ptr)
