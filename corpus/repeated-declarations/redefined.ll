@count = global i32 0
@count = global i32 1
