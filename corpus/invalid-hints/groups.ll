define void @f(ptr %p) {
  store i8 0, ptr %p, !llvm.access.group !0
  store i8 1, ptr %p, !llvm.access.group !1
  store i8 2, ptr %p, !llvm.access.group !2
  ret void
}

!0 = distinct !{}
!1 = !{!0}
!2 = distinct !{!2}
