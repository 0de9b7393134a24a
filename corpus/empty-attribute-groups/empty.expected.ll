declare void @f() nounwind
declare void @g() #2

attributes #2 = { "probe-stack"="inline-asm" }
