@count = global i32 0 /* in words */
