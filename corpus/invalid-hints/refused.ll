define i8 @f(ptr %p, i1 %c) {
  %v = load i8, ptr %p, !range !0, !noalias !3
  store i8 0, ptr %p, !range !1
  br i1 %c, label %done, label %done, !prof !2

done:
  ret i8 %v
}

!0 = !{i8 0, i8 0}
!1 = !{i8 0, i8 2}
!2 = !{!"branch_weights", i32 1, i32 2, i32 3}
!3 = !{!4}
!4 = !{!4}
