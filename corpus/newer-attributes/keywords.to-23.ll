declare void @f() #0
declare void @g() #1

attributes #0 = { "nooutline" "uniform-work-group-size"="true" }
attributes #1 = { "uniform-work-group-size"="false" }
