@cell = global {  ; of two
i32 } zeroinitializer
declare void @f() #0
attributes #0 = { nounwind }
