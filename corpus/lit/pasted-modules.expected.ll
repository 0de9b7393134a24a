; ModuleID = 'a'
source_filename = "a.c"
source_filename = "b.c"
declare void @f(ptr)
; ModuleID = 'b'
declare void @g(ptr)
