!llvm.module.flags = !{!0, !1, !2, !3}
!0 = !{i32 7, !"PIC Level", i32 2}
!1 = !{i32 7, !"PIE Level", i32 2}
!2 = !{i32 8, !"sign-return-address-all", i32 0}
!3 = !{i32 1, !"amdgpu_code_object_version", i32 500}
