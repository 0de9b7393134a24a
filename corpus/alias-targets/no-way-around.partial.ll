@outside = external global [2 x i32]
@half = alias i32, getelementptr (i32, ptr @outside, i32 1)
@self = alias i32, ptr @self
