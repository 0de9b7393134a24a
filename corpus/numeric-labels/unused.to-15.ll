define i32 @f(i32* %p) {
entry:
  %v = load i32* %p
  ret i32 %v
5:
  ret i32 2
}
