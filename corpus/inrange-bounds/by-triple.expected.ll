target triple = "i686-pc-linux-gnu"

@vtable = external constant { [3 x ptr] }
@inside = global ptr getelementptr inrange(-8, 4) ({ [3 x ptr] }, ptr @vtable, i32 0, i32 0, i32 2)
@start = global ptr getelementptr inrange(0, 12) ({ [3 x ptr] }, ptr @vtable, i32 0, i32 0, i32 0)
