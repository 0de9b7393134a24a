; LLVM 14 took any suffixes. Later parsers take these for those of an older intrinsic.
declare { <vscale x 16 x i8>, <vscale x 16 x i8> } @llvm.aarch64.sve.ld2.sret.nxv16i8(<vscale x 16 x i1>, ptr)

define void @f(<vscale x 16 x i1> %mask, ptr %p) {
  %pair = call { <vscale x 16 x i8>, <vscale x 16 x i8> } @llvm.aarch64.sve.ld2.sret.nxv16i8(<vscale x 16 x i1> %mask, ptr %p)
  ret void
}
