@g = global [2 x i32] zeroinitializer
@a = global ptr getelementptr (i8, ptr @g, i64 4)
@b = global ptr getelementptr (i8, ptr @g, i64 4)
uselistorder ptr getelementptr (i8, ptr @g, i64 4), { 1, 0 }
