!llvm.module.flags = !{!1}
!0 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !"_ZTS4Gone")
!1 = !{i32 2, !"Debug Info Version", i32 3}
