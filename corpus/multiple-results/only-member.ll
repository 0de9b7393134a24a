define { i32 } @one() {
  ret i32 1
}

define [1 x i8*] @pointer(i8* %p) {
  ret i8* %p
}

define { i32 } @whole({i32} %s) {
  ret {i32} %s
}
