declare void @f() "no-infs-fp-math"="true" "no-jump-tables" vscale_range(3,5)
declare void @g() vscale_range(0,0)
