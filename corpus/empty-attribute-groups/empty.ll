declare void @f() nounwind #0
declare void @g() #1 #2

attributes #0 = { }
attributes #1 = { "null-pointer-is-valid"="false" }
attributes #2 = { "probe-stack"="inline-asm" }
