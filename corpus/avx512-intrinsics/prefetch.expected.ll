
define void @f(i8 %a, <8 x i64> %b, ptr %c) {
  ret void
}
