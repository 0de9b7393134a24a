@table = linker_private hidden addrspace(1) unnamed_addr constant i8 1
@hideable = linkonce_odr_auto_hide global i8 1
@imported = dllimport global i32
@local = internal dllexport global i32 0
@slot = unnamed_addr thread_local(initialexec) global i32 0
@count = common global i32 7
@fixed = common constant i32 0
@negative = common global double -0.0
@total = hidden alias weak_odr i32* @count
@llvm.used = internal global [1 x i32*] [i32* @count]

define linker_private_weak_def_auto void @inline() nounwind {
  ret void
}

define hidden dllexport void @exported() {
  ret void
}
