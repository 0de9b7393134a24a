@g = global i32 0

; Function Attrs: nounwind
define i32 @f() nounwind {
  %x = load i32, ptr @g ; the value
  %y = add i32 %x, %x ; <i32> [#uses=5]
  store i32 %y, ptr @g
  call i32 @f()
  %z = add i32 %x, 1 ret i32 %y }
