target datalayout = "e-m:e-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%moves = type { i8, i128 }
%grows = type { i128, i8 }
%alone = type { i128 }
%outer = type { i8, %alone }
%packed = type <{ i8, i128 }>

@literal = global { i32, [2 x i128] } zeroinitializer

declare { i128, i1 } @in_registers(i128)
