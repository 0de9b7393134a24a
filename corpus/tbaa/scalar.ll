define i16 @f(i16* %p) {
  store i16 0, i16* %p, !tbaa !1
  store i16 1, i16* %p, !tbaa !1
  %v = load i16* %p, !tbaa !2
  ret i16 %v
}

!0 = metadata !{metadata !"root"}
!1 = metadata !{metadata !"short", metadata !0}
!2 = metadata !{metadata !"constant short", metadata !1, i64 1}
