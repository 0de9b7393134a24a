target datalayout = "e-p:32:32"

%pair = type { i8, i32 }

@g = global [4 x i32] zeroinitializer, align 16
@h = global i32 0

@wraps = global i9 -2
@signed = global i8 -3
@wide = global i256 1606938044258990275541962092341162602522202993782792835301376
@shifted_out = global i8 undef
@nested = global i16 trunc (i32 -4 to i16)
@lanes = global <2 x i32> <i32 2, i32 0>
@regrouped = global i32 2
@old_sum = global double 3.750000e+00
@third = global float 0x3FD5555560000000
@long = global x86_fp80 0xKC0008000000000000000
@quad = global fp128 0xL0000000000000000BFFF000000000000
@pair_of_doubles = global ppc_fp128 0xM43F0000000000000BFF0000000000000
@whole = global i32 -5
@unordered = global i1 true
@old_compare = global <2 x i32> <i32 -1, i32 0>
@field = global i32 2
@filled = global %pair { i8 0, i32 5 }
@size = global i32 24
@same = global i32 ptrtoint (ptr @h to i32)
@low_bits = global i32 0
@picked = global ptr @h
@apart = global i1 true
@first = global ptr @g
@earlier = global i1 true

!sizes = !{!0}
!0 = !{i64 255}
