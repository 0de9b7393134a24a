define i32 @numbered(i32* %p) {
  %1 = cmpxchg volatile i32* %p, i32 0, i32 1 release
  cmpxchg i32* %p, i32 %1, i32 2 singlethread acq_rel, !note !0 ; retry
  %3 = add i32 %1, %2
  ret i32 %3
}

define void @unused(i8* %p) {
  %old = cmpxchg i8* %p, i8 0, i8 1 seq_cst
  ret void
}

!0 = metadata !{}
