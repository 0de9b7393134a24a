define i1 @compared(ptr %p, i32 %expected) {
  %old.pair = cmpxchg ptr %p, i32 %expected, i32 1 seq_cst monotonic
  %old = extractvalue { i32, i1 } %old.pair, 0
  %ok = icmp eq i32 %expected, %old
  ret i1 %ok
}

define void @looped(ptr %p) {
entry:
  br label %retry
retry:
  %seen = phi i32 [ 0, %entry ], [ %old, %retry ]
  %old.pair = cmpxchg ptr %p, i32 %seen, i32 1 acquire acquire
  %old = extractvalue { i32, i1 } %old.pair, 0
  br label %retry
}
