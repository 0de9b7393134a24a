declare void @swap(ptr sret(i64), ptr byval([2 x i32]) align 4)
declare x86_intrcc void @handler(ptr byval(i64))
declare x86_intrcc void @bare()
