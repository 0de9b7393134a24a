source_filename = "a.c"
target triple = "i686-pc-mingw32"
