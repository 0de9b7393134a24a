%v = load i32* %p
