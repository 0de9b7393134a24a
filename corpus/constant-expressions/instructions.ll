@weak = extern_weak global i32
@table = global [4 x i32] zeroinitializer

declare void @take(i32*, <2 x i32>)

define double @operands(i32 %x) {
  %1 = add i32 %x, and (i32 ptrtoint (i32* @weak to i32), i32 255) ; a comment
  %2 = load i32* getelementptr inbounds ([4 x i32]* @table, i32 0, i32 zext (i1 icmp eq (i32* @weak, i32* null) to i32))
  call void @take(i32* bitcast (i8* inttoptr (i64 lshr exact (i64 ptrtoint (i32* @weak to i64), i64 1) to i8*) to i32*), <2 x i32> <i32 1, i32 mul nsw (i32 ptrtoint (i32* @weak to i32), i32 3)>)
  ret double sub (double uitofp (i32 ptrtoint (i32* @weak to i32) to double), double 1.0)
}

define i32 @edges(i32 %x) {
entry:
  switch i32 %x, label %other [ i32 0, label %join
                                i32 shl (i32 1, i32 1), label %join ]

other:                                            ; preds = %entry
  %small = icmp ult i32 %x, 9
  br i1 %small, label %join, label %divide

divide:                                           ; preds = %other
  br label %join

join:                                             ; preds = %divide, %other, %entry, %entry
  %a = phi i32 [ udiv (i32 1, i32 ptrtoint (i32* @weak to i32)), %entry ], [ udiv (i32 1, i32 ptrtoint (i32* @weak to i32)), %entry ], [ or (i32 ptrtoint (i32* @weak to i32), i32 1), %other ], [ srem (i32 5, i32 ptrtoint (i32* @weak to i32)), %divide ]
  %b = phi i32 [ 1, %entry ], [ 1, %entry ], [ 2, %other ], [ 3, %divide ]
  ret i32 %a
}

define i32 @repeated() {
  %a = add i32 and (i32 15, i32 ptrtoint (i32* @weak to i32)), and (i32 15, i32 ptrtoint (i32* @weak to i32))
  ret i32 and (i32 15, i32 ptrtoint (i32* @weak to i32))
}
