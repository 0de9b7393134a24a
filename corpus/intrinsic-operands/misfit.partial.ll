declare i32 @llvm.objectsize.i32(ptr, i32)

define void @f(ptr %a) {
  %r0 = call i32 @llvm.objectsize.i32(ptr %a, i32 2)
  ret void
}
