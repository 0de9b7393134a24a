define ptr @f() {
  %p = call elementtype(i32) ptr @f()
  ret ptr %p
}
