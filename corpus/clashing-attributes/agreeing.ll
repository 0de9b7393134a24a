declare void @plain() noinline #0
declare void @small() alwaysinline minsize optsize

attributes #0 = { optnone }
