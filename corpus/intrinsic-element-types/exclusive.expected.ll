declare i32 @llvm.arm.ldrex.p0(ptr)
declare i32 @llvm.aarch64.stxr.p0(i64, ptr)

define void @f(ptr %half, ptr %byte, ptr %word) {
  %a = call i32 @llvm.arm.ldrex.p0(ptr elementtype(i16) %half)
  %b = call i32 @llvm.arm.ldrex.p0(ptr elementtype(i8) %byte)
  %failed = call i32 @llvm.aarch64.stxr.p0(i64 1, ptr elementtype(i32) %word)
  ret void
}
