
define i32 @f(ptr %p) {
  %most = atomicrmw umax ptr %p, i32 9 monotonic
  atomicrmw add ptr %p, i32 1 monotonic
  %2 = atomicrmw xchg ptr %p, i32 %1 monotonic
  %cmpxchg = cmpxchg ptr %p, i32 %2, i32 0 monotonic monotonic
  %3 = extractvalue { i32, i1 } %cmpxchg, 0
  fence seq_cst
  fence acquire
  fence release
  fence acq_rel
  ret i32 %3
}
