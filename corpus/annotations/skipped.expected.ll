; Each annotation is a fix of its own.
define i32 @f(i32 %x) {
  ; llup: skip
  %a = add i32 %x, 1                              ; <i32> [#uses=7]
  %b = add i32 %a, 1                              ; <i32> [#uses=1]
  ret i32 %b
}
