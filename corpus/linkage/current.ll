@zeros = common hidden global { i32, double, [2 x i8] } { i32 0, double 0.000000e+00, [2 x i8] c"\00\00" }
@slot = internal  thread_local(localexec) unnamed_addr addrspace(1) externally_initialized global i32 0
@imported = extern_weak dllimport global i32
@shown = protected dllexport global i32 0
@other = weak dso_local alias i32, ptr @shown

declare dllimport void @f() unnamed_addr
