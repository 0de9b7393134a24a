define void @f(ptr %p) {
  %q = bitcast ptr %p to ptr
  store ptr %q, ptr %q
  ret void

  uselistorder ptr %q, { 1, 0 }
}
