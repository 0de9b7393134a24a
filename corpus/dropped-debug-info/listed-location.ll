!named = !{!1}
!0 = !{}
!1 = !MDLocation(line: 3, column: 7, scope: !0)
