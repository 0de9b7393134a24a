@g = global i32 0

define i32 @f() {
  %x = load i32, ptr @g ; the value
  %y = add i32 %x, %x		; doubled
  ret i32 %y
}
