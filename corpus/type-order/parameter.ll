declare void @f(%late)
%late = type { i32 }
