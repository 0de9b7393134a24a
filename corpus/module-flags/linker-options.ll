!llvm.module.flags = !{!0}
!0 = metadata !{i32 6, metadata !"Linker Options", metadata !{metadata !{metadata !"-lz"}, metadata !1}}
!1 = metadata !{metadata !"-framework", metadata !"Cocoa"}
