declare void @kept() #0
declare void @overruled() noinline #0
attributes #0 = { alwaysinline nounwind readonly }
