@g = global i8 0

; Two spellings of one expression are computed once.
define i64 @f() {
  %ce = lshr i64 ptrtoint (ptr @g to i64), 1
  %a = add i64 %ce, %ce
  ret i64 %a
}
