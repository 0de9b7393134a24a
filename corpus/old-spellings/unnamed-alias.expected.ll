@g = global i32 0
@0 = alias i32, ptr @g
