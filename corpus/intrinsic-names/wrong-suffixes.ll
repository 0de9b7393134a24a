; LLVM 14 took any suffixes. Later parsers take these for those of an older intrinsic.
declare { <vscale x 16 x i8>, <vscale x 16 x i8> } @llvm.aarch64.sve.ld2.sret.nxv32i8.nxv16i1.p0i8(<vscale x 16 x i1>, i8*)

define void @f(<vscale x 16 x i1> %mask, i8* %p) {
  %pair = call { <vscale x 16 x i8>, <vscale x 16 x i8> } @llvm.aarch64.sve.ld2.sret.nxv32i8.nxv16i1.p0i8(<vscale x 16 x i1> %mask, i8* %p)
  ret void
}
