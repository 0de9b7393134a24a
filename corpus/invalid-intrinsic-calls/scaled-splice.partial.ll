; Only the range of the function around a call counts.
declare <vscale x 2 x i64> @llvm.experimental.vector.splice.nxv2i64(<vscale x 2 x i64>, <vscale x 2 x i64>, i32)

define void @wide(<vscale x 2 x i64> %v) #0 {
  %within = call <vscale x 2 x i64> @llvm.experimental.vector.splice.nxv2i64(<vscale x 2 x i64> %v, <vscale x 2 x i64> %v, i32 3)
  %beyond = call <vscale x 2 x i64> @llvm.experimental.vector.splice.nxv2i64(<vscale x 2 x i64> %v, <vscale x 2 x i64> %v, i32 4)
  ret void
}

define void @any(<vscale x 2 x i64> %v) {
  %beyond = call <vscale x 2 x i64> @llvm.experimental.vector.splice.nxv2i64(<vscale x 2 x i64> %v, <vscale x 2 x i64> %v, i32 3)
  ret void
}

attributes #0 = { vscale_range(2,16) }
