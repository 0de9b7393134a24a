; CHECK: load i32* %p
