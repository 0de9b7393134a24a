@g = global i32 0
@a = global ptr @g
@b = global ptr @g
@c = global ptr @g
