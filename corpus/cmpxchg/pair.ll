define { i32, i1 } @f(ptr %p) {
  %unused = cmpxchg ptr %p, i32 0, i32 1 seq_cst seq_cst
  %taken = cmpxchg ptr %p, i32 0, i32 1 acq_rel monotonic
  %old = extractvalue { i32, i1 } %taken, 0
  %returned = cmpxchg ptr %p, i32 %old, i32 1 release monotonic
  ret { i32, i1 } %returned
}
