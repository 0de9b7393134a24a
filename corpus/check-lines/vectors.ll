; CHECK: add <2 x i32> [[X]], <i32 1, i32 1>
; CHECK: ret <1 x i1> <i1 true>
; CHECK-SAME: <float 1.000000e+00, float 1.000000e+00>
; CHECK: shufflevector <2 x i32> <i32 1, i32 1>, <2 x i32> undef, <2 x i32> <i32 0, i32 undef>
; CHECK: shufflevector <2 x i8> %a, <2 x i8> %b, <2 x i32> undef

; Masks, what may be one, and what is no splat.
; CHECK: shufflevector <2 x i8> %a, <2 x i8> %b, <2 x i32> <i32 1, i32 1>
; CHECK: shufflevector {{.*}} <i32 1, i32 1>
; CHECK-SAME: <2 x i32> <i32 1, i32 1>
; CHECK: add <2 x i8> <i8 1, i8 2>, <i8 [[N]], i8 [[N]]>
; CHECK: ret <{ i8, i8 }> <{ i8 1, i8 1 }>
