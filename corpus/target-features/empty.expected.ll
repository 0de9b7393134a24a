declare void @f() "target-features"=""
declare void @g() #0

attributes #0 = { "target-features"="+sse2,-avx" }
