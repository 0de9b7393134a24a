target triple = "x86_64-unknown-linux-gnu"
%masked = type { i8, <16 x i1>, i8 }
