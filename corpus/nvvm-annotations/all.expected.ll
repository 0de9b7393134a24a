target triple = "nvptx64-nvidia-cuda"
@texture = addrspace(1) global i64 0

define dso_local ptx_kernel void @kernel(ptr "nvvm.grid_constant" byval(i32) %p, ptr "nvvm.grid_constant" byval(i64) %q) local_unnamed_addr "nvvm.cluster_dim"="3" "nvvm.maxclusterrank"="2" "nvvm.maxnreg"="4" "nvvm.maxntid"="8,4" "nvvm.minctasm"="1" "nvvm.reqntid"="2,1,3" #0 {
  ret void
}

define alignstack(8) { i32, i32 } @helper({ i32, i32 } alignstack(16) %pair) {
  ret { i32, i32 } %pair
}

define ptx_kernel void @marked() {
  ret void
}

attributes #0 = { nounwind }

!nvvm.annotations = !{!0, !1, !7}
!others = !{!6}
!0 = !{ptr @kernel, !"own", i32 2}
!1 = !{ptr addrspace(1) @texture, !"texture", i32 1}
!6 = !{ptr @marked, !"kernel", i32 1}
!7 = !{null, !"align", i32 8}
