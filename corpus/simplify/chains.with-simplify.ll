@table = global [2 x i32] zeroinitializer ; [#uses=1 type=[2 x i32]*]
@resume = global i8* blockaddress(@walk, %4)

define i32 @walk(i32* %p) {
  %1 = bitcast i32* %p to i8*                     ; <i8*> [#uses=1]
  %2 = bitcast i8* %1 to i32* ; and back
  %3 = getelementptr [2 x i32]* @table, i32 0, i32 0
  br label %4

; <label>:4                                       ; preds = %4, %0
  %5 = phi i32* [ %2, %0 ], [ %7, %4 ]            ; <i32*> [#uses=2]
  %6 = load i32* %3
  %7 = getelementptr inbounds i32* %5, i64 0
  store i32 %6, i32* %7
  store i32 %6, i32* %3
  br label %4
}
