define { i32, i32 } @f() {
  ret { i32, i32 } { i32 1, i32 2 }, !note !0
}

!0 = !{}
