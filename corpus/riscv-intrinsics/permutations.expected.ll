declare i64 @llvm.riscv.xperm4.i64(i64, i64)
declare i64 @llvm.riscv.xperm8.i64(i64, i64)

define void @f(i64 %a) {
  %r0 = call i64 @llvm.riscv.xperm4.i64(i64 %a, i64 9)
  %r1 = call i64 @llvm.riscv.xperm8.i64(i64 %a, i64 9)
  ret void
}
