declare i32 @llvm.flt.rounds()
declare i8* @llvm.invariant.group.barrier(i8*)
declare void @clang.arc.use(...)

define void @keep(i8* %object) {
  call void (...) @clang.arc.use(i8* %object)
  ret void
}
