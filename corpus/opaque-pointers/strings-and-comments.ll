; Old compilers wrote i8* here.
@text = constant [3 x i8] c"i8*"
declare ptr addrspace(1) @f(ptr)
