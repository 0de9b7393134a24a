@table = global [2 x i32] zeroinitializer ; [#uses=2 type=ptr]
@resume = global ptr blockaddress(@walk, %1)

define i32 @walk(ptr %p) {
  ; and back
  br label %1

; <label>:1                                       ; preds = %1, %0
  %2 = phi ptr [ %p, %0 ], [ %2, %1 ]             ; <ptr> [#uses=2]
  %3 = load i32, ptr @table
  store i32 %3, ptr %2
  store i32 %3, ptr @table
  br label %1
}
