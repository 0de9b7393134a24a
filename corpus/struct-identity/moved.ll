@unit = global %box { %size zeroinitializer, %point zeroinitializer }
%size = type { i32, i32 }
%point = type { i32, i32 }
%box = type { %point, %point }
