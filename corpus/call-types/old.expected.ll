declare i32 @printf(ptr, ...)
declare ptr @pick(i32)

define void @run(ptr %format, ptr %slot) {
  call i32 (ptr, ...) @printf(ptr %format, double 2.5)
  %picked = call ptr @pick(i32 1)
  %stored = load ptr, ptr %slot
  call void %stored(i32 2)
  %2 = add i32 %1, 1
  ret void
}
