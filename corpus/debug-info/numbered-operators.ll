!named = !{!0, !1, !2, !3}
!0 = !DIExpression(157, 0, 8)
!1 = !DIExpression(34, 8, 6)
!2 = !DIExpression(6)
!3 = !DIExpression(16, 8, 34)
!4 = !DINamespace(name: "(anonymous)", scope: null, file: null, line: 3)
