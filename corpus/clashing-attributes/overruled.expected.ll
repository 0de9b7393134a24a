declare void @inlined() noinline
declare void @small() noinline optnone
declare void @grouped() noinline #0

attributes #0 = { optnone }
