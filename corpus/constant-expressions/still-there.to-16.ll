@weak = extern_weak global i32
@choice = global i32 select (i1 icmp ne (ptr @weak, ptr null), i32 zext (i8 1 to i32), i32 mul (i32 2, i32 3))
