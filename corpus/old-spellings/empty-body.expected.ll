declare void @elsewhere() nounwind
