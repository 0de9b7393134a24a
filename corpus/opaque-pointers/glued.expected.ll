%T = type { i8 }
define ptr @id(ptr %p, ptr %q) {
  %r = getelementptr%T, ptr %p,i32 1
  %v = load[2 x ptr], ptr %q
  ret ptr %r
}
