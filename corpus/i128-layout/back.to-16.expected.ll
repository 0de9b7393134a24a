target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%record = type { i8, [15 x i8], i128, i8, [15 x i8] }

@all = global [2 x %record] [%record { i8 1, [15 x i8] zeroinitializer, i128 2, i8 3, [15 x i8] zeroinitializer }, %record zeroinitializer], align 16

define i128 @get() {
  %field = getelementptr inbounds i8, ptr @all, i64 16
  %v = load i128, ptr %field, align 16
  ret i128 %v
}
