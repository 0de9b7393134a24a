%size = type { i32, i32 }
%box = type { %size, %size }
@unit = global %box { %size zeroinitializer, %size zeroinitializer }
%point = type { i32, i32 }
