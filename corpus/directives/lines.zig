// CHECK: call void @f(i8* %p)
const text =
    \\store i8 0, i8* %p
;
