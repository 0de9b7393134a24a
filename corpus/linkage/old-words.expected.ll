@table = private unnamed_addr addrspace(1) constant i8 1
@hideable = linkonce_odr unnamed_addr global i8 1
@imported = external dllimport global i32
@local = internal global i32 0
@slot = thread_local(initialexec) unnamed_addr global i32 0
@count = weak global i32 7
@fixed = weak constant i32 0
@negative = weak global double -0.0
@total = weak_odr hidden alias i32, ptr @count
@llvm.used = appending global [1 x ptr] [ptr @count]

define linkonce_odr void @inline() unnamed_addr nounwind {
  ret void
}

define dllexport void @exported() {
  ret void
}
