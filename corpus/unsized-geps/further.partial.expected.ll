%rest = type opaque

define ptr @next(ptr %p) {
  %next = getelementptr %rest, ptr %p, i32 1
  ret ptr %next
}
