@weak = extern_weak global i32
@table = global [4 x i32] zeroinitializer

declare void @take(ptr, <2 x i32>)

define double @operands(i32 %x) {
  %ce = and i32 ptrtoint (ptr @weak to i32), 255
  %1 = add i32 %x, %ce ; a comment
  %ce1 = icmp eq ptr @weak, null
  %ce2 = zext i1 %ce1 to i32
  %ce3 = getelementptr inbounds [4 x i32], ptr @table, i32 0, i32 %ce2
  %2 = load i32, ptr %ce3
  %ce4 = lshr exact i64 ptrtoint (ptr @weak to i64), 1
  %ce5 = inttoptr i64 %ce4 to ptr
  %ce6 = mul nsw i32 ptrtoint (ptr @weak to i32), 3
  %ce7 = insertelement <2 x i32> poison, i32 1, i32 0
  %ce8 = insertelement <2 x i32> %ce7, i32 %ce6, i32 1
  call void @take(ptr %ce5, <2 x i32> %ce8)
  %ce9 = uitofp i32 ptrtoint (ptr @weak to i32) to double
  %ce10 = fsub double %ce9, 1.0
  ret double %ce10
}

define i32 @edges(i32 %x) {
entry:
  switch i32 %x, label %other [ i32 0, label %ce.edge
                                i32 2, label %ce.edge ]

other:                                            ; preds = %entry
  %small = icmp ult i32 %x, 9
  %ce1 = or i32 ptrtoint (ptr @weak to i32), 1
  br i1 %small, label %join, label %divide

divide:                                           ; preds = %other
  %ce2 = srem i32 5, ptrtoint (ptr @weak to i32)
  br label %join

ce.edge:                                          ; preds = %entry, %entry
  %ce = udiv i32 1, ptrtoint (ptr @weak to i32)
  br label %join

join:                                             ; preds = %divide, %other, %ce.edge
  %a = phi i32 [ %ce, %ce.edge ], [ %ce1, %other ], [ %ce2, %divide ]
  %b = phi i32 [ 1, %ce.edge ], [ 2, %other ], [ 3, %divide ]
  ret i32 %a
}

define i32 @repeated() {
  %ce = and i32 ptrtoint (ptr @weak to i32), 15
  %a = add i32 %ce, %ce
  %ce1 = and i32 ptrtoint (ptr @weak to i32), 15
  ret i32 %ce1
}
