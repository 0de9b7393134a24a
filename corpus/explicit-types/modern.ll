define i32 @read(ptr %p) {
  %field = getelementptr { i32, i32 }, ptr %p, i32 0, i32 1
  %v = load i32, ptr %field
  ret i32 %v
}
