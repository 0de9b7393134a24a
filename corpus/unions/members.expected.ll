%cell = type { i32, [4 x i8] }
%tagged = type { i8, %cell }
@zero = global %tagged zeroinitializer
@four = global %cell { i32 4, [4 x i8] zeroinitializer }
@last = global ptr getelementptr ([6 x i8], ptr getelementptr (%tagged, ptr @zero, i32 0, i32 1), i32 0, i32 5)

define i32 @f(ptr %t, i32 %i) {
  %union = getelementptr inbounds %tagged, ptr %t, i32 0, i32 1
  %byte = getelementptr inbounds [6 x i8], ptr %union, i32 0, i32 %i
  %tag = getelementptr %tagged, ptr %t, i32 0, i32 0
  %whole = load %cell, ptr @four
  %word = extractvalue %cell %whole, 0
  ret i32 %word
}
