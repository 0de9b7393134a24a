define void @f(ptr %p) {
  store ptr %p, ptr %p
  ret void

  uselistorder ptr %p, { 1, 0 }
}
