define i32 @f(i8* %p) {
  %1 = bitcast i8* %p to i32*
  %2 = load i32* %1
  %3 = add i32 %2, 1
  ; llup: skip
  %r = mul i32 %2, %3
  ret i32 %r
}
