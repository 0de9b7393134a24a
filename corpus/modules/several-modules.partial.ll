; ModuleID = 'before'
source_filename = "a.c"
declare void @f(i8*)

; ModuleID = 'after'
source_filename = "a.c"
declare void @f(i8*)
