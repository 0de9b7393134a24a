; CHECK: shufflevector <2 x i8> <i8 1, i8 1>, <2 x i8> %b, <2 x i32> <i32 0, i32 undef>
