declare void @f() "no-infs-fp-math"="1" vscale_range(0,16)
declare void @g() readnone #0
declare void @h() vscale_range(3)
attributes #0 = { argmemonly "no-jump-tables"="TRUE" vscale_range(3, 0) }
