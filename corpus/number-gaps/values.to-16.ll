@2 = global ptr blockaddress(@7, %10)
@named = global ptr @2

define i32 @7(i32 %1) {
  %4 = load ptr, ptr @2
  add i32 %1, 1
  br label %10

10:                                               ; preds = %2
  %20 = phi i32 [ %5, %2 ]
  ret i32 %20
}
