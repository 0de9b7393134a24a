declare void @kept() #0
declare void @overruled() noinline nounwind memory(read)
attributes #0 = { alwaysinline nounwind memory(read) }
