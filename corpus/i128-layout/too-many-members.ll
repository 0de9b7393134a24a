target datalayout = "e-m:e-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define [2000 x i192] @all(ptr %p) {
  %v = load [2000 x i192], ptr %p
  ret [2000 x i192] %v
}
