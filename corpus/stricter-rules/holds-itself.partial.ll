%leaf = type { i8 }
%fine = type { %leaf, %leaf, ptr }
%outer = type { [2 x %inner] }
%inner = type { i32, %outer }
@"a\00b" = global i32 0
