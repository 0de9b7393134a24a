declare i32 @llvm.arm.ldrex.p0i16(i16*)
declare i32 @llvm.arm.ldrex.p0i8(i8*)
declare i32 @llvm.aarch64.stxr.p0i32(i64, i32*)

define void @f(i16* %half, i8* %byte, i32* %word) {
  %a = call i32 @llvm.arm.ldrex.p0i16(i16* %half)
  %b = call i32 @llvm.arm.ldrex.p0i8(i8* %byte)
  %failed = call i32 @llvm.aarch64.stxr.p0i32(i64 1, i32* %word)
  ret void
}
