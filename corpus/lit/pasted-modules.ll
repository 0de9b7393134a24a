; ModuleID = 'a'
source_filename = "a.c"
declare void @f(i8*)
; ModuleID = 'b'
source_filename = "b.c"
declare void @g(i8*)
