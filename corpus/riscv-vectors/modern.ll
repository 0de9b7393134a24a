declare <vscale x 1 x double> @llvm.riscv.vfadd.nxv1f64.f64.i64(<vscale x 1 x double>, <vscale x 1 x double>, double, i64, i64)
declare <vscale x 1 x double> @llvm.riscv.vrgather.vv.nxv1f64.i64(<vscale x 1 x double>, <vscale x 1 x double>, <vscale x 1 x i64>, i64)

define void @f(<vscale x 1 x double> %a, double %b, i64 %c, <vscale x 1 x i64> %d) {
  %r0 = call <vscale x 1 x double> @llvm.riscv.vfadd.nxv1f64.f64.i64(<vscale x 1 x double> %a, <vscale x 1 x double> %a, double %b, i64 0, i64 %c)
  %r1 = call <vscale x 1 x double> @llvm.riscv.vrgather.vv.nxv1f64.i64(<vscale x 1 x double> %a, <vscale x 1 x double> %a, <vscale x 1 x i64> %d, i64 %c)
  ret void
}
