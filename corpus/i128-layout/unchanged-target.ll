target triple = "aarch64-unknown-linux-gnu"
%stays = type { i8, i128 }
