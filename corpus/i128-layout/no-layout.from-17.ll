target triple = "x86_64-unknown-linux-gnu"
%moves = type { i8, i128, ptr }
