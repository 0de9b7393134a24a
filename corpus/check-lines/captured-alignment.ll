; The first capture takes the alignment along.
; CHECK: load i8, ptr [[P:%.*]], !range
; CHECK: load i8, ptr [[P]], !range
