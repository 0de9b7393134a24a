declare void @inlined() alwaysinline noinline
declare void @small() optnone optsize
declare void @grouped() alwaysinline #0

attributes #0 = { minsize optnone }
