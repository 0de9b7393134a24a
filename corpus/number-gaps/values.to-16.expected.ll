@0 = global ptr blockaddress(@1, %4)
@named = global ptr @0

define i32 @1(i32 %0) {
1:
  %2 = load ptr, ptr @0
  %3 = add i32 %0, 1
  br label %4

4:                                                ; preds = %1
  %5 = phi i32 [ %3, %1 ]
  ret i32 %5
}
