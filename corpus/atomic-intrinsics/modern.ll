define i32 @f(ptr %p) {
  fence acquire
  %old = atomicrmw add ptr %p, i32 1 monotonic
  ret i32 %old
}
