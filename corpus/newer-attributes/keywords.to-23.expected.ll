declare void @f() #0
declare void @g()

attributes #0 = { nooutline "uniform-work-group-size" }
