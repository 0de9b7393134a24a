define void @f(ptr %p) {
  store i8 0, ptr %p
  ret void
}

!0 = !{!1}
!1 = !DIBasicType(name: "char")
