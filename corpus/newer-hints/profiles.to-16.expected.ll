define void @f(i1 %c, ptr %p) {
  %v = load <2 x i8>, ptr %p
  %w = load i8, ptr %p, !range !2
  br i1 %c, label %next, label %last, !prof !0
next:
  br i1 %c, label %next, label %last
last:
  ret void
}

!0 = !{!"branch_weights", i32 2000, i32 1}
!1 = !{!"unknown", !"a-pass"}
!2 = !{i8 0, i8 2}
