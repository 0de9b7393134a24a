; ModuleID = 'before'
source_filename = "a.c"
declare void @f(ptr)

; ModuleID = 'after'
source_filename = "a.c"
declare void @f(ptr)
