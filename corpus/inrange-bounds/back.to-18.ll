@vtable = external constant { [3 x ptr], [4 x ptr] }
@second = global ptr getelementptr inbounds inrange(-16, 16) ({ [3 x ptr], [4 x ptr] }, ptr @vtable, i32 0, i32 1, i32 2)
@bytes = global ptr getelementptr inbounds nuw inrange(-16, 8) (i8, ptr @vtable, i64 16)
