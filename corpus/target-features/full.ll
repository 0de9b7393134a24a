declare void @f() "target-features"=""
declare void @g() "target-features"="+sse2,-avx" "other"=","
