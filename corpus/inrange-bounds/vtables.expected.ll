target datalayout = "e-p:32:32"

@vtables = external constant { [3 x ptr], [5 x ptr] }
@second = global ptr getelementptr inbounds inrange(-8, 12) ({ [3 x ptr], [5 x ptr] }, ptr @vtables, i32 0, i32 1, i32 2)
@glued = global ptr getelementptr inrange(0, 12) ({ [3 x ptr], [5 x ptr] }, ptr @vtables, i32 0, i32 0, i32 0)
