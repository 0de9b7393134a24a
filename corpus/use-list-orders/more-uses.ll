@g = global i32 0
@a = global i8* bitcast (i32* @g to i8*)
@b = global i8* bitcast (i32* @g to i8*)
@c = global i32* @g
uselistorder i32* @g, { 1, 0 }
