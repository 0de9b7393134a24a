define i1 @compared(i32* %p, i32 %expected) {
  %old = cmpxchg i32* %p, i32 %expected, i32 1 seq_cst monotonic
  %ok = icmp eq i32 %expected, %old
  ret i1 %ok
}

define void @looped(i32* %p) {
entry:
  br label %retry
retry:
  %seen = phi i32 [ 0, %entry ], [ %old, %retry ]
  %old = cmpxchg i32* %p, i32 %seen, i32 1 acquire acquire
  br label %retry
}
