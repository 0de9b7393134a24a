define void @f(ptr %p) {
  store i16 0, ptr %p
  store i16 1, ptr %p, !note !0
  ret void
}

!0 = !{!"root"}
!1 = !{!"short", !0}
