define void @f(ptr %p) {
  store i16 0, ptr %p, !tbaa !0
  ret void
}

!0 = !{!"one", !1}
!1 = !{!"other", !0}
