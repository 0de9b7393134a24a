define i16 @f(ptr %p) {
  store i16 0, ptr %p, !tbaa !3
  store i16 1, ptr %p, !tbaa !3
  %v = load i16, ptr %p, !tbaa !4
  ret i16 %v
}

!0 = !{!"root"}
!1 = !{!"short", !0}
!2 = !{!"constant short", !1, i64 1}
!3 = !{!1, !1, i64 0}
!4 = !{!5, !5, i64 0, i64 1}
!5 = !{!"constant short", !1}
