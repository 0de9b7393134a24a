declare void @f()
declare void @f(i32)
