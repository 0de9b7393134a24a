declare void @f() "no-infs-fp-math"="false" vscale_range(1,16)
declare void @g() memory(none) "no-jump-tables"="false" vscale_range(2,0)
declare void @h() vscale_range(2,4)
attributes #0 = { memory(argmem: readwrite) "no-jump-tables"="false" vscale_range(2,0) }
