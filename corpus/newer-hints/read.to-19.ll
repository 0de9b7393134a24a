!weights = !{!0}
!0 = !{!"branch_weights", !"expected", i32 2000, i32 1}
