%never = type opaque
declare void @f(ptr)
