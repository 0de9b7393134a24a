define i32 @f() {
  %4 = add i32 1, 2
  ret i32 %4
}
