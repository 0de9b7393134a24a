%rest = type opaque
declare void @take({ i32, %rest }* byval)
