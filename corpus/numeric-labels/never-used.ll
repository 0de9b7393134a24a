source_filename = "dead.c"
define i32 @f(i32 %x) {
entry:
  %0 = add i32 %x, 1
  %1 = add i32 %0, 1
  ret i32 %1
0:
  ret i32 0
}
