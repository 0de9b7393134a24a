@words = global [2 x i32] zeroinitializer
@next = global ptr getelementptr ([2 x i32], ptr @words, i32 0, i32 1)
@splat = global <2 x ptr> getelementptr (i32, ptr @words, <2 x i64> zeroinitializer)
@bounded = global ptr getelementptr inrange(0, 4) ([2 x i32], ptr @words, i32 0, i32 0)
@bits = global double bitcast (i64 ptrtoint (ptr @words to i64) to double)
