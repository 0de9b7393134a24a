@vtable = external constant { [3 x ptr], [4 x ptr] }
@second = global ptr getelementptr inbounds ({ [3 x ptr], [4 x ptr] }, ptr @vtable, i32 0, inrange i32 1, i32 2)
@bytes = global ptr getelementptr inbounds (i8, ptr @vtable, i64 16)
