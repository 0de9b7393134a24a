define i32 @f(ptr %p) {
  %v = call i32 @llvm.arm.ldrex.p0(ptr elementtype(i16) %p)
  ret i32 %v
}
