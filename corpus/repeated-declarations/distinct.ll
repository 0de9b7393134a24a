declare void @f()
declare void @g()
