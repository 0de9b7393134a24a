declare i32 @vfork()
