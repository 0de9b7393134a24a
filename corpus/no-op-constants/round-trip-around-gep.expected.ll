@n = global i32 16
