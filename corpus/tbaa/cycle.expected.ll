define void @f(ptr %p) {
  store i16 0, ptr %p
  ret void
}

!0 = !{!"one", !1}
!1 = !{!"other", !0}
