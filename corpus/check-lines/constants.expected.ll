; CHECK: call i32 (ptr, ...) @printf(ptr @text)
; CHECK: store ptr @g, ptr %slot
