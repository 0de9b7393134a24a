@end = global ptr getelementptr (i8, ptr @end, i64 8)

declare { float, float } @pair()

define float @f(i32 %n, ptr %p, double %d) {
  %wide = zext i32 %n to i64
  %bit = or i64 %wide, 1
  %sum = add nuw nsw i64 %bit, 2
  %low = trunc i64 %sum to i8
  %at = getelementptr i8, ptr %p, i8 %low
  %less = icmp ult i32 %n, 4
  %pair = call { float, float } @pair()
  %short = fptrunc double %d to float
  %real = uitofp i32 %n to float
  %chosen = select nnan i1 %less, float %short, float %real
  ret float %chosen
}
