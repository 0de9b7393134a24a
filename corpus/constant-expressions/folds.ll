target datalayout = "e-p:32:32"

%pair = type { i8, i32 }

@g = global [4 x i32] zeroinitializer, align 16
@h = global i32 0

@wraps = global i9 mul (i9 511, i9 2)
@signed = global i8 sdiv (i8 -7, i8 2)
@wide = global i256 shl (i256 1, i256 200)
@shifted_out = global i8 lshr (i8 1, i8 8)
@nested = global i16 trunc (i32 sext (i8 ashr (i8 -16, i8 2) to i32) to i16)
@lanes = global <2 x i32> and (<2 x i32> <i32 6, i32 undef>, <2 x i32> <i32 3, i32 1>)
@regrouped = global i32 lshr (i32 bitcast (<2 x i16> <i16 1, i16 2> to i32), i32 16)
@old_sum = global double add (double 1.5, double 2.25)
@third = global float fdiv (float 1.0, float 3.0)
@long = global x86_fp80 fpext (double -2.0 to x86_fp80)
@quad = global fp128 sitofp (i32 -1 to fp128)
@pair_of_doubles = global ppc_fp128 uitofp (i64 -1 to ppc_fp128)
@whole = global i32 fptosi (half 0xHC500 to i32)
@unordered = global i1 fcmp ult (double 0x7FF8000000000000, double 0.0)
@old_compare = global <2 x i32> vicmp slt (<2 x i32> <i32 -1, i32 1>, <2 x i32> zeroinitializer)
@field = global i32 extractvalue (%pair { i8 1, i32 2 }, 1)
@filled = global %pair insertvalue (%pair zeroinitializer, i32 5, 1)
@size = global i32 mul (i32 ptrtoint (%pair* getelementptr (%pair* null, i32 1) to i32), i32 3)
@same = global i32 udiv (i32 ptrtoint (i32* @h to i32), i32 1)
@low_bits = global i32 and (i32 ptrtoint ([4 x i32]* @g to i32), i32 15)
@picked = global i32* select (i1 icmp eq (i32* @h, i32* null), i32* null, i32* @h)
@apart = global i1 icmp ne (i32* getelementptr ([4 x i32]* @g, i32 0, i32 0), i32* @h)
@first = global i32* getelementptr ([4 x i32]* @g, i32 0, i32 urem (i32 4, i32 2))
@earlier = global i1 icmp slt (i32* @h, i32* getelementptr (i32* @h, i32 1))

!sizes = !{!0}
!0 = !{i64 zext (i8 -1 to i64)}
