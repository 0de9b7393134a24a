define ptr @f(ptr %p) {
  %q = bitcast ptr %p to ptr
  ret ptr %q
}
