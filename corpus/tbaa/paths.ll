define i16 @f(ptr %p) {
  ; These are no tags: !tbaa !0, !tbaa !1
  %v = load i16, ptr %p, !tbaa !3
  ret i16 %v
}

!0 = !{!"root"}
!1 = !{!"short", !0}
!2 = !{!"pair", !1, i64 0, !1, i64 2}
!3 = !{!2, !1, i64 2}
