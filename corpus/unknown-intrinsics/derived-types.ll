declare <vscale x 2 x double> @llvm.aarch64.sve.tbl.nxv2f64(<vscale x 2 x double>, <vscale x 2 x i64>)
declare <64 x i8> @llvm.x86.avx512.mask.expand.load.b.512(ptr, <64 x i8>, i64)

define void @f(<vscale x 2 x double> %a, <vscale x 2 x i64> %b, ptr %c, <64 x i8> %d, i64 %e) {
  %r0 = call <vscale x 2 x double> @llvm.aarch64.sve.tbl.nxv2f64(<vscale x 2 x double> %a, <vscale x 2 x i64> %b)
  %r1 = call <64 x i8> @llvm.x86.avx512.mask.expand.load.b.512(ptr %c, <64 x i8> %d, i64 %e)
  ret void
}
