@ones = global <2 x i8> splat (i8 1)
