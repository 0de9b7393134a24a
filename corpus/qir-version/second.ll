!llvm.module.flags = !{!0}
!0 = !{i32 1, !"qir_major_version", i32 2}
