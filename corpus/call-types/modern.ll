declare i32 @printf(ptr, ...)

define void @run(ptr %format) {
  %n = call i32 (ptr, ...) @printf(ptr %format)
  ret void
}
