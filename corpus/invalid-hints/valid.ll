define i8 @f(ptr %p, i1 %c) {
  %v = load i8, ptr %p, !range !0, !noalias !3
  br i1 %c, label %pick, label %done, !prof !1

pick:
  switch i8 %v, label %done [ i8 0, label %done ], !prof !2

done:
  ret i8 %v
}

!0 = !{i8 0, i8 2}
!1 = !{!"branch_weights", !"expected", i32 1, i32 2000}
!2 = !{!"branch_weights", i32 1, i32 2}
!3 = !{!4}
!4 = distinct !{!4, !5, !"scope"}
!5 = distinct !{!5}
