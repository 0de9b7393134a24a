!llvm.module.flags = !{!0}
!0 = !{i32 6, !"Linker Options", !{!{!"-lz"}, !1}}
!2 = !{!"-lz"}
!1 = !{!"-framework", !"Cocoa"}
!llvm.linker.options = !{!2, !1}
