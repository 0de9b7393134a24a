@g = global i32 0
@handle = alias i8, ptr @g
