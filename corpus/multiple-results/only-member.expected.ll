define { i32 } @one() {
  %results = insertvalue { i32 } undef, i32 1, 0
  ret { i32 } %results
}

define [1 x ptr] @pointer(ptr %p) {
  %results = insertvalue [1 x ptr] undef, ptr %p, 0
  ret [1 x ptr] %results
}

define { i32 } @whole({i32} %s) {
  ret {i32} %s
}
