define i32 @used() {
  br label %"7"
7:
  ret i32 0
}

define i32 @entry() {
0:
  %0 = add i32 1, 2
  ret i32 %0
}
