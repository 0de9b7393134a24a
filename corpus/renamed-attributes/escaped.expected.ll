declare void @f() "frame-pointer"="all"
