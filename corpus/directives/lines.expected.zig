// CHECK: call void @f(ptr %p)
const text =
    \\store i8 0, i8* %p
;
