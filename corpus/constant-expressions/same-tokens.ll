@g = global i8 0

; Two spellings of one expression are computed once.
define i64 @f() {
  %a = add i64 lshr (i64 ptrtoint (ptr @g to i64), i64 1), lshr(i64 ptrtoint(ptr @g to i64),i64 1)
  ret i64 %a
}
