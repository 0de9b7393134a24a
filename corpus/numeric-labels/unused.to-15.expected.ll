define i32 @f(ptr %p) {
entry:
  %v = load i32, ptr %p
  ret i32 %v
"5":
  ret i32 2
}
