target datalayout = "e-m:e-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

declare void @log(i32, ...)
declare void @fits(i64, i128)
declare void @spills(i64, i64, i64, i64, i64, i128)

define i128 @calls(i128 %x, ptr %list) {
  call void (i32, ...) @log(i32 0, i128 %x, i128 %x, i128 noundef %x, i100 -1)
  %next = va_arg ptr %list, i128
  ret i128 %next
}
