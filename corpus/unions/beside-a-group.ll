@cell = global union ; of two
  { i32, i8 } zeroinitializer
declare void @f() #0
attributes #0 = { nounwind }
