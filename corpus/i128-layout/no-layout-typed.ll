target triple = "i686-unknown-linux-gnu"
%moves = type { i8, i96, i128, i8* }
