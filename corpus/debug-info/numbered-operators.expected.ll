!named = !{!0, !1, !2, !3}
!0 = !DIExpression(DW_OP_LLVM_fragment, 0, 8)
!1 = !DIExpression(DW_OP_plus_uconst, 8, DW_OP_deref)
!2 = !DIExpression(6)
!3 = !DIExpression(16, 8, 34)
!4 = !DINamespace(name: "(anonymous)", scope: null)
