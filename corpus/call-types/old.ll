declare i32 @printf(i8*, ...)
declare void ()* @pick(i32)

define void @run(i8* %format, void (i32)** %slot) {
  call i32 (i8*, ...)* @printf(i8* %format, double 2.5)
  %picked = call void ()* (i32)* @pick(i32 1)
  %stored = load void (i32)** %slot
  call void (i32)* %stored(i32 2)
  %2 = add i32 %1, 1
  ret void
}
