%late = type { i32 }
declare void @f(%late)
