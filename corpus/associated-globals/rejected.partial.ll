@a = global i32 0, !associated !0
@b = global i32 0, !associated !1

!0 = !{ptr @a}
!1 = !{}
