define void @f(ptr %p) {
  %touching = load i32, ptr %p, !range !0
  %unordered = load i8, ptr %p, !range !1
  %wrapping = load i8, ptr %p, !range !2
  %full = load i8, ptr %p, !range !3
  %narrow = load i32, ptr %p, !range !1
  %valid = load i8, ptr %p, !range !4
  %flag = load i1, ptr %p, !range !5
  ret void
}
!0 = !{i32 0, i32 2, i32 2, i32 5}
!1 = !{i8 7, i8 9, i8 1, i8 4, i8 2, i8 5}
!2 = !{i8 -128, i8 -100, i8 0, i8 1, i8 100, i8 -128}
!3 = !{i8 0, i8 10, i8 10, i8 0}
!4 = !{i8 -2, i8 0, i8 5, i8 200}
!5 = !{i1 false, i1 true}
