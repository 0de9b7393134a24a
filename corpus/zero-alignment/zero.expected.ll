@g = global i32 0

define i32 @f() {
  %slot = alloca i32, i32 2
  store i32 1, ptr %slot ; first
  %v = load i32, ptr %slot
  ret i32 %v
}
