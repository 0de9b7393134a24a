; CHECK: #dbg_value(i32 0, or: #dbg_value(i32 1, !3,
; CHECK: = {3 nounwind }
