define i32 @sha256sum1_i32(i32 %a) {
  %r = call i32 @llvm.riscv.sha256sum1.i32(i32 %a)
  ret i32 %r
}

define i32 @sm4ks_i32(i32 %a, i32 %b) {
  %r = call i32 @llvm.riscv.sm4ks.i32(i32 %a, i32 %b, i8 2)
  ret i32 %r
}

declare i32 @llvm.riscv.sha256sum1.i32(i32)
declare i32 @llvm.riscv.sm4ks.i32(i32, i32, i8)
