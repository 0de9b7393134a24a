@g = global i32 0, align 0

define i32 @f() {
  %slot = alloca i32, i32 2, align 0
  store i32 1, i32* %slot, align 0 ; first
  %v = load i32* %slot, align 0
  ret i32 %v
}
