declare <vscale x 1 x i64> @llvm.riscv.vaadd.nxv1i64.i64(<vscale x 1 x i64>, i64, i64)

define void @f(<vscale x 1 x i64> %a, i64 %b) {
  %r0 = call <vscale x 1 x i64> @llvm.riscv.vaadd.nxv1i64.i64(<vscale x 1 x i64> %a, i64 3, i64 %b)
  ret void
}
