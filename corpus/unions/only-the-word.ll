%union.u = type { i32 }
@g = external global %union.u ; union { i8, i32 }
