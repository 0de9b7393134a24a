@counter = global i32 0, !associated !{ptr null}

define void @f() !associated !{ptr null} {
  ret void
}

!0 = !{null}
