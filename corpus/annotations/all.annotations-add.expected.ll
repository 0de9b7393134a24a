@g = global i32 0                                 ; [#uses=2 type=ptr]

; [#uses=1]
; Function Attrs: nounwind
define i32 @f() nounwind {
  %x = load i32, ptr @g                           ; [#uses=3 type=i32] ; the value
  %y = add i32 %x, %x ; <i32> [#uses=2]
  store i32 %y, ptr @g
  call i32 @f()                                   ; [#uses=0 type=i32]
  %z = add i32 %x, 1 ret i32 %y }
