# The call cannot follow a change of the declaration, so neither changes its name.
DECLARATION = "declare void @llvm.memset.p0i8.i32(ptr, i8, i32, i32, i1)"
CALL = f"call void @llvm.memset.p0i8.i{bits}(ptr %p, i8 0, i{bits} 4, i32 1, i1 false)"
