declare <vscale x 1 x i64> @llvm.riscv.vadd.nxv1i64.i64.i64(<vscale x 1 x i64>, <vscale x 1 x i64>, i64, i64)
declare <vscale x 1 x i64> @llvm.riscv.vadd.mask.nxv1i64.i64.i64(<vscale x 1 x i64>, <vscale x 1 x i64>, i64, <vscale x 1 x i1>, i64, i64)
declare <vscale x 1 x i64> @llvm.riscv.vmacc.nxv1i64.i64.i64(<vscale x 1 x i64>, i64, <vscale x 1 x i64>, i64, i64)
declare <vscale x 1 x double> @llvm.riscv.vfadd.nxv1f64.f64.i64(<vscale x 1 x double>, <vscale x 1 x double>, double, i64, i64)
declare <vscale x 1 x double> @llvm.riscv.vfmul.mask.nxv1f64.f64.i64(<vscale x 1 x double>, <vscale x 1 x double>, double, <vscale x 1 x i1>, i64, i64, i64)
declare <vscale x 1 x double> @llvm.riscv.vfredusum.nxv1f64.nxv1f64.i64(<vscale x 1 x double>, <vscale x 1 x double>, <vscale x 1 x double>, i64, i64)
declare { <vscale x 1 x i64>, i64 } @llvm.riscv.vleff.nxv1i64.i64.p0(<vscale x 1 x i64>, ptr, i64)
declare i64 @llvm.riscv.vcpop.nxv1i1.i64(<vscale x 1 x i1>, i64)
declare <vscale x 1 x double> @llvm.riscv.vmerge.nxv1f64.nxv1f64.i64(<vscale x 1 x double>, <vscale x 1 x double>, <vscale x 1 x double>, <vscale x 1 x i1>, i64)

define void @f(<vscale x 1 x i64> %a, i64 %b, <vscale x 1 x i1> %c, <vscale x 1 x double> %d, double %e, ptr %f) {
  %r0 = call <vscale x 1 x i64> @llvm.riscv.vadd.nxv1i64.i64.i64(<vscale x 1 x i64> poison, <vscale x 1 x i64> %a, i64 3, i64 %b)
  %r1 = call <vscale x 1 x i64> @llvm.riscv.vadd.mask.nxv1i64.i64.i64(<vscale x 1 x i64> %a, <vscale x 1 x i64> %a, i64 3, <vscale x 1 x i1> %c, i64 %b, i64 0)
  %r2 = call <vscale x 1 x i64> @llvm.riscv.vmacc.nxv1i64.i64.i64(<vscale x 1 x i64> %a, i64 3, <vscale x 1 x i64> %a, i64 %b, i64 0)
  %r3 = call <vscale x 1 x double> @llvm.riscv.vfadd.nxv1f64.f64.i64(<vscale x 1 x double> poison, <vscale x 1 x double> %d, double %e, i64 7, i64 %b)
  %r4 = call <vscale x 1 x double> @llvm.riscv.vfmul.mask.nxv1f64.f64.i64(<vscale x 1 x double> %d, <vscale x 1 x double> %d, double %e, <vscale x 1 x i1> %c, i64 7, i64 %b, i64 1)
  %r5 = call <vscale x 1 x double> @llvm.riscv.vfredusum.nxv1f64.nxv1f64.i64(<vscale x 1 x double> %d, <vscale x 1 x double> %d, <vscale x 1 x double> %d, i64 7, i64 %b)
  %r6 = call { <vscale x 1 x i64>, i64 } @llvm.riscv.vleff.nxv1i64.i64.p0(<vscale x 1 x i64> poison, ptr %f, i64 %b)
  %r7 = call i64 @llvm.riscv.vcpop.nxv1i1.i64(<vscale x 1 x i1> %c, i64 %b)
  %r8 = call <vscale x 1 x double> @llvm.riscv.vmerge.nxv1f64.nxv1f64.i64(<vscale x 1 x double> poison, <vscale x 1 x double> %d, <vscale x 1 x double> %d, <vscale x 1 x i1> %c, i64 %b)
  ret void
}
