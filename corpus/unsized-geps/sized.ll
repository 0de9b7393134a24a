%rest = type opaque

define ptr @next(ptr %p) {
  %next = getelementptr { i32, ptr }, ptr %p, i32 0, i32 0
  ret ptr %next
}
