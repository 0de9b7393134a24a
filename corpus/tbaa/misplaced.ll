define ptr @f(ptr %p) {
  %q = getelementptr i16, ptr %p, i64 1, !tbaa !2
  ret ptr %q
}

!0 = !{!"root"}
!1 = !{!"short", !0}
!2 = !{!1, !1, i64 0}
