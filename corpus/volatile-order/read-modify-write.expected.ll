define void @f(ptr %p) {
  atomicrmw volatile add ptr %p, i32 1 seq_cst
  ret void
}
