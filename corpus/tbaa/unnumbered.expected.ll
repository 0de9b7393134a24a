define void @clear(ptr %p) {
  store i16 0,
    ptr %p, !tbaa	!{!{!"short", !0}, !{!"short", !0}, i64 0}
  ret void
}
!0 = !{!"root"}
