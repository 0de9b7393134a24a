target datalayout = "e"
target triple = "i386-unknown-windows-gnu"
module asm "nop"
@g = global i32 0
; the host
