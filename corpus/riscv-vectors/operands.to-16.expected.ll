declare <vscale x 1 x double> @llvm.riscv.vfadd.nxv1f64.f64.i64(<vscale x 1 x double>, <vscale x 1 x double>, double, i64)
declare <vscale x 1 x double> @llvm.riscv.vfmul.mask.nxv1f64.f64(<vscale x 1 x double>, <vscale x 1 x double>, double, <vscale x 1 x i1>, i64, i64)
declare <vscale x 1 x double> @llvm.riscv.vfredusum.nxv1f64.nxv1f64.i64(<vscale x 1 x double>, <vscale x 1 x double>, <vscale x 1 x double>, i64)

define void @f(<vscale x 1 x double> %a, double %b, i64 %c, <vscale x 1 x i1> %d) {
  %r0 = call <vscale x 1 x double> @llvm.riscv.vfadd.nxv1f64.f64.i64(<vscale x 1 x double> poison, <vscale x 1 x double> %a, double %b, i64 %c)
  %r1 = call <vscale x 1 x double> @llvm.riscv.vfmul.mask.nxv1f64.f64(<vscale x 1 x double> %a, <vscale x 1 x double> %a, double %b, <vscale x 1 x i1> %d, i64 %c, i64 1)
  %r2 = call <vscale x 1 x double> @llvm.riscv.vfredusum.nxv1f64.nxv1f64.i64(<vscale x 1 x double> %a, <vscale x 1 x double> %a, <vscale x 1 x double> %a, i64 %c)
  ret void
}
