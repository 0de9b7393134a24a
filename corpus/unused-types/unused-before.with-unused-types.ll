%never = type opaque
declare void @f(i8*)
