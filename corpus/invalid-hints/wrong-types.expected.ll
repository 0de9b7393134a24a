declare ptr @g()
define void @f(ptr %p, float %x) {
  %n = load i64, ptr %p
  %q = load ptr, ptr %p, !nonnull !0, !align !1, !dereferenceable_or_null !1
  %odd = load ptr, ptr %p
  %r = call ptr @g()
  %i = add i64 %n, 1
  %y = fdiv float %x, 3.0, !fpmath !2
  ret void
}
!0 = !{}
!1 = !{i64 8}
!2 = !{float 2.5}
!3 = !{i64 3}
