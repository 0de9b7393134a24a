declare void @same() denormal_fpenv(preservesign)
declare void @float() #0
declare void @spread() denormal_fpenv(positivezero|ieee, float: dynamic) nounwind

attributes #0 = { nounwind denormal_fpenv(float: dynamic) }
