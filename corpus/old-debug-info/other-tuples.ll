; Tuples that only look like descriptors, in a module with no debug info.
!sizes = !{!0, !1}
!0 = !{i32 786449, i32 0, i32 12}
!1 = !{!"0x11", !"mask"}
