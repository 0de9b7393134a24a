target triple = "z80-unknown-none"

@vtable = external constant { [3 x ptr] }
@inside = global ptr getelementptr ({ [3 x ptr] }, ptr @vtable, i32 0, i32 0, i32 2)
@start = global ptr @vtable
