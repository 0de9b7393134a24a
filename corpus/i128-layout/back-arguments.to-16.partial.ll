target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

declare void @list(i32, ...)

define void @f() {
  call void (i32, ...) @list(i32 1, i128 2)
  call void (i32, ...) @list(i32 1, i128 2, i128 3, i128 4)
  ret void
}
