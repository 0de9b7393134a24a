define void @clear(i16* %p) {
  store i16 0,
    i16* %p, !tbaa	!{!"short", !0}
  ret void
}
!0 = !{!"root"}
