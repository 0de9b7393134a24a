@pair = weak global [2 x i32] zeroinitializer
@whole = weak_odr alias [2 x i32], ptr @pair
@half = alias i32, getelementptr (i32, ptr @whole, i32 1)
