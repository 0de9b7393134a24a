target datalayout = "e-m:e-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

declare void @log(i32, ...)
declare void @fits(i64, i128)
declare void @spills(i64, i64, i64, i64, i64, i128)

define i128 @calls(i128 %x, ptr %list) {
  %word = trunc i128 %x to i64
  %word1 = lshr i128 %x, 64
  %word2 = trunc i128 %word1 to i64
  call void (i32, ...) @log(i32 0, i128 %x, i128 %x, i64 noundef %word, i64 noundef %word2, i64 -1, i64 68719476735)
  %word3 = va_arg ptr %list, i64
  %word4 = zext i64 %word3 to i128
  %word5 = va_arg ptr %list, i64
  %word6 = zext i64 %word5 to i128
  %word7 = shl i128 %word6, 64
  %next = or i128 %word4, %word7
  ret i128 %next
}
