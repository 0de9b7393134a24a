%Qubit = type opaque
declare void @__quantum__qis__x__body(ptr)
!llvm.module.flags = !{!0, !1}
!0 = !{i32 1, !"qir_major_version", i32 2}
!1 = !{i32 7, !"qir_minor_version", i32 0}
