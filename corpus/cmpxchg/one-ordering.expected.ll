define i32 @numbered(ptr %p) {
  %pair = cmpxchg volatile ptr %p, i32 0, i32 1 release monotonic
  %1 = extractvalue { i32, i1 } %pair, 0
  %pair1 = cmpxchg ptr %p, i32 %1, i32 2 syncscope("singlethread") acq_rel acquire, !note !0
  extractvalue { i32, i1 } %pair1, 0 ; retry
  %3 = add i32 %1, %2
  ret i32 %3
}

define void @unused(ptr %p) {
  %old = cmpxchg ptr %p, i8 0, i8 1 seq_cst seq_cst
  ret void
}

!0 = !{}
