@g = global i8 0

; A skipped line holds back no other.
define i64 @f() {
entry:
  ; llup: skip
  %a = add i64 shl (i64 1, i64 3), 1
  %b = add i64 16, %a
  br label %next
next:
  ; llup: skip
  %c = phi i64 [ lshr (i64 ptrtoint (ptr @g to i64), i64 1), %entry ]
  ret i64 %c
}
