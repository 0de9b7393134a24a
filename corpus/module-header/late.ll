deplibs = [ "m", "c" ]
module asm "nop"
target datalayout = "e-S0"
@g = global i32 0
target triple = "i386-mingw32" ; the host
