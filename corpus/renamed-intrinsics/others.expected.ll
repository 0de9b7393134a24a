declare i32 @llvm.get.rounding()
declare ptr @llvm.launder.invariant.group.p0(ptr)
declare void @llvm.objc.clang.arc.use(...)

define void @keep(ptr %object) {
  call void (...) @llvm.objc.clang.arc.use(ptr %object)
  ret void
}
