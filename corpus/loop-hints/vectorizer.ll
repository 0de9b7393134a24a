!0 = metadata !{metadata !0, metadata !1, metadata !2}
!1 = metadata !{metadata !"llvm.vectorizer.width", i32 4}
!2 = metadata !{metadata !"llvm.vectorizer.unroll", i32 2}
