target triple = "nvptx64-nvidia-cuda"
@texture = addrspace(1) global i64 0

define dso_local void @kernel(i32* byval(i32) %p, i64* byval(i64) %q) local_unnamed_addr #0 {
  ret void
}

define { i32, i32 } @helper({ i32, i32 } %pair) {
  ret { i32, i32 } %pair
}

define ptx_device void @marked() {
  ret void
}

attributes #0 = { nounwind }

!nvvm.annotations = !{!0, !1, !2, !3, !5, !6, !6, !7}
!others = !{!6}
!0 = !{void (i32*, i64*)* @kernel, !"kernel", i32 1, !"maxntidy", i32 4, !"own", i32 2, !"reqntidx", i32 2, !"reqntidz", i32 3}
!1 = !{i64 addrspace(1)* @texture, !"texture", i32 1}
!2 = !{void (i32*, i64*)* @kernel, !"minctasm", i32 1, !"maxnreg", i32 4, !"cluster_max_blocks", i32 2, !"cluster_dim_x", i32 3, !"maxntidx", i32 8}
!3 = !{void (i32*, i64*)* @kernel, !"grid_constant", !4}
!4 = !{i32 1, i32 2}
!5 = !{{ i32, i32 } ({ i32, i32 })* @helper, !"align", i32 8, !"align", i32 65552, !"kernel", i32 0}
!6 = !{void ()* @marked, !"kernel", i32 1}
!7 = !{null, !"align", i32 8}
