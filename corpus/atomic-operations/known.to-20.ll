define i32 @f(ptr %p) {
  %old = atomicrmw usub_sat ptr %p, i32 1 monotonic
  ret i32 %old
}
