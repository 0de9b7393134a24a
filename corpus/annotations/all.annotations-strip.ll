@g = global i32 0                                 ; [#uses=1 type=ptr]

; [#uses=0]
define i32 @f() {
  %x = load i32, ptr @g ; [#uses=2 type=i32] ; the value
  %y = add i32 %x, %x		; <i32> [#uses=1] doubled
  ret i32 %y
}
