!llvm.module.flags = !{!0, !1}
!cfi.functions = !{!2}
!0 = !{i32 7, !"PIC Level", i32 2}
!1 = !{i32 1, !"amdgpu_code_object_version", i32 400}
!2 = !{!"f", i8 0, !3}
!3 = !{i64 0, !"_ZTSFvE"}
