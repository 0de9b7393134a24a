define ptx_kernel void @k(ptr byval(i32) %p) {
  ret void
}
!nvvm.annotations = !{!0}
!0 = !{ptr @k, !"grid_constant", !1}
!1 = !{i32 1}
